// Makes a notebook the tasks of an assignment, and the sheet that stands around them.
import type { Task } from '../course/assignment';
import { projectExercise, proveProject, type ProjectDraft } from '../course/exercise/project';
import { exerciseSchema, type Exercise } from '../course/exercise/schema';
import { checkTitle } from '../course/exercise/titles';
import type { Judge } from '../course/judge/verdict';
import { DEFAULT_POINTS, type Terms } from '../course/plan';
import { EDITION } from '../findings/rules';
import { projectOf } from '../notebook/cell-project';
import { writeMarkdown } from '../notebook/markdown';
import {
  sharedFilesIn,
  type Block,
  type CellBlock,
  type Notebook,
  type QuestionBlock,
} from '../notebook/notebook';
import type { CellTask, Question } from '../notebook/settings';
import { isTask, solutionOf, starterOf, withLineIds } from '../notebook/tasks';
import { editsFrom, type Texts } from '../project/files';
import { digest } from '../text/digest';
import { InputError } from '../text/input-error';

export interface Lab extends Pick<Terms, 'tasks' | 'sheet'> {
  /** What the teacher should know of how the tasks will be marked. */
  notes: string[];
}

interface Needs {
  judge: Judge;
  stockExercise(id: string): Promise<Exercise>;
}

/** Students' answers are saved under it, so it depends on the block's id alone. */
function exerciseId(id: string): string {
  return `own-${/^[\w-]{1,56}$/.test(id) ? id : digest(id).slice(0, 12)}`;
}

function rubricChecks(rubric: Question['rubric'], title: string): ProjectDraft['checks'] {
  if (rubric.some((line) => !line.title.trim()))
    throw new InputError(`A line of the rubric of “${title}” has no words.`);
  const free = rubric.find(({ points }) => points === 0);
  if (free)
    throw new InputError(`In “${title}”, give the rubric’s line “${free.title}” some points, or remove it.`);
  return withLineIds(rubric).map((line) => ({ check: 'rubric', ...line }));
}

function checksOf(
  { safe, picture, frameTime, checks: more = [], rubric = [] }: CellTask,
  title: string,
): ProjectDraft['checks'] {
  const checks: (ProjectDraft['checks'][number] | undefined)[] = [
    safe && { check: 'safe', ...safe },
    picture && { check: 'samePicture', ...picture },
    // `projectExercise` refuses any that is malformed.
    ...(more as ProjectDraft['checks']),
    frameTime && { check: 'measure', of: 'frameTime', ...frameTime, atMost: `${frameTime.atMost}%` },
  ];
  return [...checks.filter((check) => check !== undefined), ...rubricChecks(rubric, title)];
}

const pointsOf = ({ checks }: Exercise): number => checks.reduce((sum, { points }) => sum + points, 0);

/** A guard's points go to the other automatic checks, if there are any, so that a line is worth what was typed. */
function keepingRubric(exercise: Exercise, total: number): Exercise {
  const automatic = pointsOf({
    ...exercise,
    checks: exercise.checks.filter(({ check }) => check !== 'rubric'),
  });
  const scale = automatic && (automatic + total - pointsOf(exercise)) / automatic;
  const checks = exercise.checks.map((check) =>
    check.check === 'rubric' ? check : { ...check, points: Math.min(1000, check.points * scale) },
  );
  return { ...exercise, checks };
}

/** For a task with no title. */
function firstWords(prompt = ''): string {
  const [sentence] = prompt
    .replace(/[*_`$#]/g, '')
    .trim()
    .split(/(?<=[.?!])\s|\n/);
  return sentence.length > 60
    ? `${sentence.slice(0, 59).replace(/\s+\S*$/, '')}…`
    : sentence.replace(/\.$/, '');
}

function demand(title: string, prompt: string | undefined, checks: unknown[]): void {
  if (!prompt?.trim()) throw new InputError(`“${title}” does not say what students are to do.`);
  if (checks.length === 0)
    throw new InputError(`“${title}” has no check and no rubric, so it cannot be marked.`);
}

async function projectTask(
  block: CellBlock,
  shared: Texts,
  title: string,
  judge: Judge,
  notes: string[],
): Promise<Task> {
  const { task, ...settings } = block.settings;
  const checks = checksOf(task!, title);
  demand(title, task!.prompt, checks);
  const [files, solved] = [starterOf(block, shared), solutionOf(block)].map((side) =>
    projectOf(side, shared),
  );
  const given = projectExercise({
    ...{
      id: exerciseId(task!.stamp ? `${block.id}-${task!.stamp}` : block.id),
      title,
      files,
      settings,
      checks,
    },
    prompt: task!.prompt!,
    hints: task!.hint ? [task!.hint] : [],
    solution: editsFrom(files, solved),
  });
  const { exercise, problem, guarded } = await proveProject(given, judge);
  if (problem) throw new InputError(`“${title}”: ${problem}`);
  for (const check of given.checks.filter(({ id }) => guarded.includes(id)))
    notes.push(
      `In “${title}”, “${checkTitle(check)}” is a condition for any points, since students could earn it without doing the task. Its points go to the other checks.`,
    );
  return { points: pointsOf(given), exercise: keepingRubric(exercise, pointsOf(given)) };
}

function writtenTask({ id, prompt, rubric, answer }: QuestionBlock, title: string): Task {
  demand(title, prompt, rubric);
  const contents = {
    ...{ id: exerciseId(id), kind: 'explain', title, prompt, checks: rubricChecks(rubric, title) },
    ...{ chapter: '', level: 'medium', minutes: 10, objectives: [], hints: [], starter: '', files: {} },
  };
  const exercise = exerciseSchema.parse({
    ...contents,
    revision: digest(contents).slice(0, 8),
    edition: EDITION,
    explanation: answer,
    private: true,
  });
  return { points: pointsOf(exercise), exercise };
}

/** Rejects with an `InputError` that names the task that cannot be set. */
export async function labOf({ blocks }: Notebook, { judge, stockExercise }: Needs): Promise<Lab> {
  const [tasks, notes, sheet]: [Task[], string[], Block[]] = [[], [], []];
  const shared = sharedFilesIn(blocks);
  for (const block of blocks) {
    const numbered = `Task ${tasks.length + 1}`;
    if (block.kind === 'exercise')
      tasks.push({ points: block.points ?? DEFAULT_POINTS, exercise: await stockExercise(block.id) });
    else if (block.kind === 'question')
      tasks.push(writtenTask(block, block.title.trim() || firstWords(block.prompt) || numbered));
    else if (block.kind === 'cell' && isTask(block))
      tasks.push(
        await projectTask(
          block,
          shared,
          block.settings.title ?? (firstWords(block.settings.task!.prompt) || numbered),
          judge,
          notes,
        ),
      );
    // In the sheet a task is only its place. A cell that is none may still hold a solution from when it was.
    if (isTask(block)) sheet.push({ kind: 'exercise', id: tasks.at(-1)!.exercise.id });
    else sheet.push(block.kind === 'cell' ? starterOf(block, shared) : block);
  }
  return { tasks, notes, sheet: writeMarkdown({ title: 'Sheet', blocks: sheet }) };
}
