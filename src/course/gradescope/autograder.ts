// The zip from which Gradescope builds an assignment's autograder, and the settings that it needs there.
import { dependencies, optionalDependencies } from '../../../package.json';
import type { Kit } from '../../cpp/kit-store';
import { InputError } from '../../text/input-error';
import { counted } from '../../text/counted';
import { needsCompiler, totalPoints, type Assignment } from '../assignment';
import { toJson } from '../documents';
import { needsWebGpu, rubricOf } from '../exercise/kinds';
import type { LatePolicy } from '../grading/late';
import { mostSeconds } from '../judge/remote';
import { writeZip } from '../../project/zip';
import { rounded } from '../grading/task-score';
import { pointsByHand } from './results';
import runScript from './run_autograder?raw';
import setupScript from './setup.sh?raw';

const ENGINE = '@jitl/quickjs-wasmfile-release-sync';

const KIT_LIST = 'kit.json';

const START_S = 30;
const TIMEOUT_MINUTES = [10, 20, 40];

type ReadKit = (name: string) => Promise<Blob>;

async function compilerFiles(readKit: ReadKit): Promise<[string, Blob][]> {
  try {
    const kit: Kit = JSON.parse(await (await readKit(KIT_LIST)).text());
    const names = [KIT_LIST, ...Object.values(kit).map(({ path }) => path)];
    return await Promise.all(
      names.map(async (name): Promise<[string, Blob]> => [`cpp/${name}`, await readKit(name)]),
    );
  } catch (error) {
    throw new InputError(
      `This assignment has C++, so its autograder needs the compiler, which could not be read. ${(error as Error).message}`,
    );
  }
}

function hasShaders({ tasks }: Assignment): boolean {
  return tasks.some(({ exercise }) => needsWebGpu(exercise) || exercise.kind === 'project');
}

/** `grader` is the text of src/cli/gradescope.ts as one script. `readKit` gives a file of the C++ compiler's folder. */
export async function autograderZip(
  assignment: Assignment,
  late: LatePolicy,
  grader: string,
  readKit: ReadKit,
): Promise<Blob> {
  const needed = {
    [ENGINE]: dependencies[ENGINE],
    ...(needsCompiler(assignment) && { binaryen: dependencies.binaryen }),
    ...(hasShaders(assignment) && { webgpu: optionalDependencies.webgpu }),
  };
  const files = {
    'setup.sh': setupScript,
    run_autograder: runScript,
    'package.json': toJson({ private: true, dependencies: needed }),
    'assignment.json': toJson(assignment),
    'late.json': toJson(late),
    'grader.mjs': grader,
  };
  return writeZip(
    [...Object.entries(files), ...(needsCompiler(assignment) ? await compilerFiles(readKit) : [])],
    ['setup.sh', 'run_autograder'],
  );
}

/** What to enter in the assignment's settings on Gradescope. */
export function gradescopeSettings(assignment: Assignment): string[] {
  const written = assignment.tasks.filter(({ exercise }) => rubricOf(exercise).length > 0);
  const byHand = rounded(written.reduce((sum, task) => sum + pointsByHand(task), 0));
  const what = written.some(({ exercise }) => exercise.kind === 'project') ? 'task' : 'written answer';
  const run = assignment.tasks.filter(({ exercise }) =>
    ['sync', 'schedule', 'shader', 'project'].includes(exercise.kind),
  );
  // The watchdog bounds each answer's time, on any machine.
  const seconds = run.reduce((sum, { exercise }) => sum + mostSeconds(exercise), START_S);
  const minutes = TIMEOUT_MINUTES.find((minutes) => seconds <= minutes * 60);
  return [
    `Set the autograder’s points to ${rounded(totalPoints(assignment) - byHand)}.`,
    written.length > 0 &&
      `Enable manual grading for ${counted(written.length, what)}, worth ${counted(byHand, 'point')}.`,
    needsCompiler(assignment) && 'Give its container 2 GB of memory or more, for the C++ compiler.',
    minutes !== TIMEOUT_MINUTES[0] &&
      `Set the autograder’s timeout to ${minutes ?? TIMEOUT_MINUTES.at(-1)} minutes${minutes ? '' : ', and its container to a whole CPU'}.`,
  ].filter((line) => line !== false);
}
