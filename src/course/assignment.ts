// An assignment holds its exercises whole, so that a later edition of the book changes no mark.
import * as z from 'zod';
import { isCppSource } from '../cpp/names';
import { writtenSchema } from '../notebook/written';
import { digest } from '../text/digest';
import {
  attachedSchema,
  attachedTo,
  bytesIn,
  gather,
  unlessEmpty,
  type Attached,
  type AttachmentSource,
} from './attached';
import { pointersOf } from '../text/pointers';
import { readDocument } from './documents';
import { slug } from '../text/slug';
import { InputError } from '../text/input-error';
import type { Check, Observation } from './exercise/checks';
import { exerciseSchema, type Exercise } from './exercise/schema';

const MAX_TASKS = 60;
/** Every hand-in holds them too, and needs room for the student's own. */
const MAX_ATTACHED_MB = 64;

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

const assignmentSchema = z.object({
  format: z.literal('fenceline-assignment'),
  version: z.literal([1, 2, 3, 4]),
  copy: z.enum(['teacher', 'student']),
  /** Students' work is saved under it, so it is the same in every issue. */
  id: z.string().regex(/^[\p{L}\p{M}\p{N}-]{1,120}$/u),
  /** Tells the later of two issues under one id. */
  issuedAt: z.iso.datetime().optional(),
  title: z.string().min(1).max(200),
  instructions: z.string().default(''),
  due: z.iso.datetime().optional(),
  /** The teacher's, in which an LMS's times are read. */
  timeZone: z.string().refine(isTimeZone, 'not a time zone such as Europe/Paris'),
  hints: z.boolean(),
  solutions: z.boolean(),
  tasks: z
    .array(z.object({ points: z.number().min(0).max(10_000), exercise: exerciseSchema }))
    .min(1)
    .max(MAX_TASKS)
    .refine(
      (tasks) => new Set(tasks.map(({ exercise }) => exercise.id)).size === tasks.length,
      'an exercise is there twice',
    ),
  /** A notebook that stands around the tasks, each of which is in it as an exercise's block. */
  sheet: writtenSchema.optional(),
  attachments: attachedSchema.optional(),
});

export type Assignment = z.infer<typeof assignmentSchema>;
export type Task = Assignment['tasks'][number];
export type AssignmentPlan = Omit<Assignment, 'format' | 'version' | 'copy'>;

/** What the solution gives for each check that compares with it, by the check's id. */
export type ObserveSolution = (
  exercise: Exercise,
  attached?: Attached,
) => Promise<Record<string, Observation>>;

/** In format 1, `sameWork` ran for 24 frames, and a solution's results were worked out in another way. */
function fromFirstFormat(check: Check): Check {
  if (check.check !== 'sameWork' && check.check !== 'sameOutputs' && check.check !== 'measure') return check;
  const pinned = { ...check, frames: check.frames ?? 24 };
  if (!check.expected) return pinned;
  if (check.check !== 'sameWork') return { ...pinned, expected: { ...check.expected, firstFormat: true } };
  const { numbers: [presents, draws, dispatches, ...cpu] = [], digests = [] } = check.expected;
  const work = {
    presents,
    draws,
    dispatches,
    cpu,
    pictures: digests.slice(0, -1),
    jobs: digests.at(-1)!,
    copies: [],
    lasting: [],
  };
  return { ...pinned, expected: { work, firstFormat: true } };
}

export function needsCompiler({ tasks }: Pick<Assignment, 'tasks'>): boolean {
  return tasks.some(({ exercise }) => exercise.cpp);
}

/** A reader of version 3 would run C++ as TypeScript. All else stays at 3, so that such a reader still opens it. */
function versionOf({ tasks, sheet }: AssignmentPlan): Assignment['version'] {
  const files = sheet?.markdown.match(/(?<=^`{3}.* file=)(?:[^\s"]+|"[^"\n]+)/gm) ?? [];
  return needsCompiler({ tasks }) || files.some(isCppSource) ? 4 : 3;
}

export function readAssignment(value: unknown): Assignment {
  const assignment = readDocument('fenceline-assignment', assignmentSchema, value);
  if (assignment.version === 1)
    for (const { exercise } of assignment.tasks) exercise.checks = exercise.checks.map(fromFirstFormat);
  return { ...assignment, version: versionOf(assignment) };
}

export function readTeachersAssignment(value: unknown): Assignment {
  const assignment = readAssignment(value);
  if (assignment.copy === 'teacher') return assignment;
  throw new InputError("This is the students' copy, which lacks the answers. Use the teacher's copy.");
}

/** Two terms' assignments may agree in everything, so an id is drawn at random. */
export function newAssignmentId(title: string): string {
  return `${slug(title)}-${digest(crypto.getRandomValues(new Uint8Array(16))).slice(0, 8)}`;
}

export function isEarlierIssue(one: { issuedAt?: string }, other: { issuedAt?: string }): boolean {
  return (Date.parse(one.issuedAt ?? '') || 0) < (Date.parse(other.issuedAt ?? '') || 0);
}

export function createAssignment(plan: AssignmentPlan): Assignment {
  const draft = { format: 'fenceline-assignment', version: versionOf(plan), copy: 'teacher', ...plan };
  const { data, error } = assignmentSchema.safeParse(draft);
  if (error)
    throw new InputError(
      `Check the assignment's ${String(error.issues[0].path[0])}: ${error.issues[0].message}.`,
    );
  return data;
}

/** As a browser keeps it, with the bytes in a store of their own. */
export function withoutAttachments(assignment: Assignment): Assignment {
  return { ...assignment, attachments: undefined };
}

/** With the bytes of all that it points to, in any field. */
export async function withAttachments(
  assignment: Assignment,
  source?: AttachmentSource,
): Promise<Assignment> {
  const bare = withoutAttachments(assignment);
  const attached = await gather(bare, source, assignment.attachments);
  const missing = pointersOf(bare).find((pointer) => !(pointer in attached));
  if (missing) {
    const task = bare.tasks.find((task) => pointersOf(task).includes(missing));
    throw new InputError(
      `An image or a model of “${task?.exercise.title ?? bare.title}” is not in this browser. Add the file again.`,
    );
  }
  const megabytes = Math.ceil(bytesIn(attached) / 2 ** 20);
  if (megabytes > MAX_ATTACHED_MB)
    throw new InputError(
      `The images and models come to ${megabytes} MB, and an assignment may have ${MAX_ATTACHED_MB} MB.`,
    );
  return { ...bare, attachments: unlessEmpty(attached) };
}

export function totalPoints({ tasks }: Pick<Assignment, 'tasks'>): number {
  return tasks.reduce((sum, { points }) => sum + points, 0);
}

function studentsCheck(check: Check, { kind }: Exercise, showsAnswers: boolean): Check {
  const { id, points } = check;
  const secret = check.hidden || !showsAnswers;
  // A question that answered "right" or "wrong" could be solved by trying every option.
  if (check.check === 'value' && secret)
    return { check: 'value', id, points, ask: check.ask, unit: check.unit };
  if (check.check === 'choice' && secret) {
    return { check: 'choice', id, points, ask: check.ask, options: check.options };
  }
  // The rubric of a written answer would give it away. A project's says what is asked for.
  return check.hidden || (kind === 'explain' && secret) ? { check: 'withheld', id, points } : check;
}

/** A shader's floats print with 17 digits, of which adapters agree on six at best. The rest would fill a link. */
function shortened(observed?: Observation): Observation | undefined {
  const short = (value: number): number => (Number.isInteger(value) ? value : Number(value.toPrecision(6)));
  return observed && { ...observed, numbers: observed.numbers?.map(short) };
}

/** The checks, each with what the solution gives. Undefined where the solution must stay: see `solutionNotice`. */
async function withExpectations(exercise: Exercise, observe: ObserveSolution): Promise<Check[] | undefined> {
  const isShader = exercise.kind === 'shader';
  try {
    const observed = await observe(exercise);
    return exercise.checks.map((check) => ({
      ...check,
      expected: isShader ? shortened(observed[check.id]) : observed[check.id],
    }));
  } catch (error) {
    if (isShader && !exercise.private) return undefined;
    throw new InputError(
      `With solutions off, the solution of "${exercise.title}" is run, so that its results can stand in for it. ${(error as Error).message}`,
    );
  }
}

/** Built from a list of what students may have, so that a new field stays private until it is named here. */
async function studentsExercise(
  exercise: Exercise,
  { hints, solutions }: Assignment,
  observe: ObserveSolution,
): Promise<Exercise> {
  const { id, revision, kind, title, chapter, level, minutes, prompt, starter, frames, cbuffer } = exercise;
  const visible = exercise.checks.map((check) => studentsCheck(check, exercise, solutions));
  const standalone = solutions
    ? undefined
    : await withExpectations({ ...exercise, checks: visible }, observe);
  const checks = standalone ?? visible;
  const files = Object.entries(exercise.files).filter(([name]) => !exercise.hiddenFiles?.includes(name));
  return {
    ...{ id, revision, kind, title, chapter, level, minutes, prompt, starter, frames, cbuffer, checks },
    edition: exercise.edition,
    cpp: exercise.cpp,
    assets: exercise.assets,
    cell: exercise.cell,
    objectives: exercise.objectives,
    prerequisites: exercise.prerequisites,
    files: Object.fromEntries(files),
    hints: hints ? exercise.hints : [],
    solution: standalone ? undefined : exercise.solution,
    explanation: solutions ? exercise.explanation : undefined,
  };
}

export async function studentsCopy(assignment: Assignment, observe: ObserveSolution): Promise<Assignment> {
  const tasks: Task[] = [];
  const observeWithBytes: ObserveSolution = (exercise) => observe(exercise, assignment.attachments);
  for (const { points, exercise } of assignment.tasks) {
    tasks.push({ points, exercise: await studentsExercise(exercise, assignment, observeWithBytes) });
  }
  const copy: Assignment = { ...withoutAttachments(assignment), copy: 'student', tasks };
  return { ...copy, attachments: unlessEmpty(attachedTo(copy, assignment.attachments)) };
}

/** A teacher with no adapter can still assign the book's shaders, whose solutions are public, and is told the price. */
export function solutionNotice({ solutions, tasks }: Assignment): string {
  const titles = tasks
    .filter(({ exercise }) => exercise.solution)
    .map(({ exercise }) => `“${exercise.title}”`);
  if (solutions || titles.length === 0) return '';
  return `Shaders could not be run here, so the students’ copy holds the public solution of ${titles.join(', ')}, for the checks to compare with. Their page does not show it. To leave it out, assign on a machine with WebGPU.`;
}
