// A task whose answer is a whole project, and the proof that its checks are worth their points.
import * as z from 'zod';
import { EDITION } from '../../findings/rules';
import { taskSettings, type CellSettings } from '../../notebook/settings';
import { isCppProject, programIn, withEdits, type Texts } from '../../project/files';
import { digest } from '../../text/digest';
import { InputError } from '../../text/input-error';
import type { Attached } from '../attached';
import { earnedShare, passedIds, placeOf, type Judge, type Verdict } from '../judge/verdict';
import { EMPTY_CPP } from './cheats';
import { checkProblem } from './check-problems';
import { checkSchema, type Check } from './checks';
import { readProject, writeProject } from './project-text';
import { exerciseSchema, type Exercise } from './schema';
import { checkTitle } from './titles';

export interface ProjectDraft {
  /** Students' answers are saved under it. */
  id: string;
  title: string;
  prompt: string;
  hints?: string[];
  /** Shown with the solution. */
  explanation?: string;
  /** The starter. Students get every one of these. */
  files: Texts;
  /** Edits of `files`, as `editsFrom` gives them. */
  solution?: Texts;
  settings?: CellSettings;
  /** As in exercise.yaml. Two of a type are numbered, unless they have ids. */
  checks: z.input<typeof checkSchema>[];
}

/** It follows what decides whether an answer passes, and so not a change of words or points. */
function revised(exercise: Exercise): Exercise {
  const { starter, solution, cell, checks } = exercise;
  const judged = checks.flatMap((check) =>
    check.check === 'rubric' ? [] : { ...check, points: 0, title: '', advice: '' },
  );
  return { ...exercise, revision: digest([starter, solution, cell, judged]).slice(0, 8) };
}

function withIds(checks: ProjectDraft['checks']): ProjectDraft['checks'] {
  return checks.map((check, index) => {
    const earlier = checks.slice(0, index).filter((other) => other.check === check.check).length;
    return { ...check, id: check.id ?? `${check.check}${earlier ? `-${earlier + 1}` : ''}` };
  });
}

/** Throws an `InputError` that names the task and the field. */
export function projectExercise(draft: ProjectDraft): Exercise {
  const { id, title, prompt, hints = [], explanation, files, solution = {}, settings = {} } = draft;
  const refuse = (cause: string): InputError => new InputError(`The task “${title || id}”: ${cause}`);
  const solved = withEdits(files, solution);
  if (isCppProject(files) !== isCppProject(solved))
    throw refuse('its starter and its solution must both be in C++, or both in TypeScript.');
  const { data, error } = exerciseSchema.safeParse({
    ...{ id, title, prompt, hints, explanation, kind: 'project', private: true, edition: EDITION },
    ...{ revision: '', chapter: '', level: 'medium', minutes: 60, objectives: [], files: {} },
    starter: writeProject({ files }),
    solution: writeProject({ files: solved }),
    ...(isCppProject(files) && { cpp: { main: programIn(files, '') } }),
    cell: taskSettings(settings),
    checks: withIds(draft.checks),
  });
  if (error) throw refuse(`check its ${error.issues[0].path.join('.')}: ${error.issues[0].message}.`);
  for (const [index, check] of data.checks.entries()) {
    const problem = checkProblem(check, 'project', data.checks.slice(0, index));
    if (problem) throw refuse(`check ${index + 1}: ${problem}.`);
  }
  try {
    [data.starter, data.solution!].forEach(readProject);
  } catch (error) {
    throw error instanceof InputError ? refuse(error.message) : error;
  }
  return revised(data);
}

export interface ProjectProof {
  /** The one to assign, unless there is a problem. */
  exercise: Exercise;
  problem?: string;
  /** The ids of the checks that have become guards, and so lost their points. */
  guarded: string[];
  /** On the solution. */
  verdict: Verdict;
}

/** For a task that compares no picture. */
const DOES_WORK: Check = {
  ...{ check: 'measure', id: 'does-work', points: 0, title: 'Still does the work' },
  ...{ of: 'gpuBusy', atLeast: '25%' },
};

function guarding(exercise: Exercise, ids: string[]): Exercise {
  const checks = exercise.checks.map((check) => (ids.includes(check.id) ? { ...check, points: 0 } : check));
  return { ...exercise, checks };
}

function faultIn({ checks }: Exercise, verdict: Verdict, statuses: string[]): string | undefined {
  const index = verdict.checks.findIndex(({ status }) => statuses.includes(status));
  if (index < 0) return undefined;
  const fault = verdict.checks[index];
  const start = fault.status === 'failed' ? 'The solution fails' : 'It was not possible to try';
  return `${start} “${checkTitle(checks[index])}”. ${placeOf(fault)}${fault.message}`;
}

/** The solution must pass. Guards are then set so that neither the starter nor an empty program earns anything. */
export async function proveProject(
  given: Exercise,
  judge: Judge,
  attached?: Attached,
): Promise<ProjectProof> {
  let exercise = given;
  const verdict = await judge.judge(given, given.solution!, attached);
  let problem = faultIn(given, verdict, ['failed', 'unjudged']);
  if (problem) return { exercise, problem, guarded: [], verdict };

  const passes = async (answer: string): Promise<string[]> => {
    const tried = await judge.judge(exercise, answer, attached);
    problem ??= faultIn(exercise, tried, ['unjudged']);
    return passedIds(tried);
  };
  exercise = guarding(exercise, await passes(given.starter));
  const empty = writeProject({ files: given.cpp ? { 'main.cpp': EMPTY_CPP } : { 'main.ts': '' } });
  const emptyEarns = async (): Promise<boolean> => earnedShare(exercise, await passes(empty)) > 0;
  // An empty program is safe and fast, so the work itself has to be required.
  if (await emptyEarns()) {
    const result = exercise.checks.find(({ check }) => check === 'samePicture' || check === 'sameOutputs');
    exercise = result
      ? guarding(exercise, [result.id])
      : { ...exercise, checks: [...exercise.checks, DOES_WORK] };
    if (await emptyEarns()) problem ??= 'An empty program would earn points. Add a check of the picture.';
  }
  if (exercise.checks.every(({ points }) => points === 0))
    problem ??=
      'Nothing is left to earn. Take out of the starter what students are to write, or add a line to the rubric.';
  const guarded = given.checks.filter(({ points }, index) => points !== exercise.checks[index].points);
  return { exercise: revised(exercise), problem, guarded: guarded.map(({ id }) => id), verdict };
}
