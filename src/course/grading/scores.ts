// The one scoring function. Every table, file and page shows what it gives.
import { counted } from '../../text/counted';
import type { Task } from '../assignment';
import { digest } from '../digest';
import { answerTo } from '../hand-in';
import { earnedShare, isUnjudged, passedIds, type Verdict } from '../judge/verdict';
import { daysLate, NO_PENALTY, penaltyShare } from './late';
import { verdictKey, type Verdicts } from './regrade';
import { submissionsOf, type ClassFiles, type Submission } from './submissions';

export const STATUS_LABELS = {
  graded: 'Graded',
  'to-mark': 'To mark',
  'needs-review': 'Needs review',
  'unknown-student': 'Unknown student',
  unreadable: 'Unreadable',
  'wrong-assignment': 'Wrong assignment',
  missing: 'Missing',
  excused: 'Excused',
};

export type Status = keyof typeof STATUS_LABELS;

export interface TaskScore {
  task: Task;
  answer?: string;
  verdict?: Verdict;
  /** By the checks and the rubric. Null while a person has to decide. */
  earned: number | null;
  /** The teacher's points if there are any, else those earned. */
  points: number | null;
  overridden: boolean;
  comment: string;
}

export interface StudentScore extends Omit<Submission, 'obstacle'> {
  status: Status;
  tasks: TaskScore[];
  /** Null where there is no mark, which is never the same as nought. */
  raw: number | null;
  daysLate: number;
  penalty: number;
  score: number | null;
  comment: string;
}

export interface ClassInputs extends ClassFiles {
  verdicts: Verdicts;
}

export function rounded(points: number): number {
  return Math.round(points * 100) / 100;
}

/** With the lines of its rubric decided, once a teacher has. */
function withRubric(verdict: Verdict, met: string[] | null | undefined): Verdict {
  if (!met) return verdict;
  const checks = verdict.checks.map((check): typeof check =>
    check.status === 'teacher' ? { ...check, status: met.includes(check.id) ? 'passed' : 'failed' } : check,
  );
  return { ...verdict, checks };
}

function scoreTask(
  task: Task,
  { id, handIn }: Submission,
  { marks, verdicts }: ClassInputs,
  notes: string[],
): TaskScore {
  const { exercise } = task;
  const answer = handIn && answerTo(handIn.answers, exercise);
  const [override, rubric] = [marks.get('points', id, exercise.id), marks.get('rubric', id, exercise.id)];
  const judged = answer === undefined ? undefined : verdicts.get(verdictKey(exercise, answer));
  const verdict = judged && withRubric(judged, rubric?.value);
  const decided =
    verdict && !isUnjudged(verdict) && verdict.checks.every(({ status }) => status !== 'teacher');
  const earned =
    answer === undefined
      ? 0
      : decided
        ? rounded(task.points * earnedShare(exercise, passedIds(verdict)))
        : null;
  const points = override?.value ?? earned;

  const note = (text: string): number => notes.push(`${exercise.title}: ${text}`);
  if (points === null && (!verdict || isUnjudged(verdict))) {
    note(verdict?.checks.find(({ status }) => status === 'unjudged')?.message ?? 'Not judged yet.');
  }
  if (
    [override, rubric].some(
      (mark) => mark?.answer && mark.value !== null && mark.answer !== digest(answer ?? ''),
    )
  ) {
    note('The answer has changed since it was marked.');
  }
  const claimed = handIn && Object.hasOwn(handIn.claimed, exercise.id) ? handIn.claimed[exercise.id] : [];
  const unmet =
    judged?.checks.filter((check) => check.status === 'failed' && claimed.includes(check.id)) ?? [];
  if (unmet.length > 0) {
    note(
      `The student's browser reported passing ${unmet.map((check) => check.id).join(', ')}, and the regrade disagrees. There is no penalty for that.`,
    );
  }
  const comment = marks.get('comment', id, exercise.id)?.value ?? '';
  return { task, answer, verdict, earned, points, overridden: typeof override?.value === 'number', comment };
}

function statusOf({ obstacle, handIn }: Submission, tasks: TaskScore[]): Status {
  // Work that came in some other way can be given its points by hand.
  if (obstacle && (handIn || !tasks.some(({ overridden }) => overridden))) return obstacle;
  const open = tasks.filter(({ points }) => points === null);
  if (open.some(({ verdict }) => !verdict || isUnjudged(verdict))) return 'needs-review';
  return open.length > 0 ? 'to-mark' : 'graded';
}

function scoreStudent(submission: Submission, inputs: ClassInputs): StudentScore {
  const { assignment, marks } = inputs;
  const { id, arrival } = submission;
  const notes = [...submission.notes];
  const tasks = assignment.tasks.map((task) => scoreTask(task, submission, inputs, notes));
  const status = marks.get('excused', id)?.value ? 'excused' : statusOf(submission, tasks);
  const complete =
    (status === 'graded' || status === 'unknown-student') && tasks.every(({ points }) => points !== null);
  const raw = complete ? rounded(tasks.reduce((sum, { points }) => sum + points!, 0)) : null;
  const policy = marks.get('late')?.value ?? NO_PENALTY;
  const late = daysLate(arrival, assignment.due, marks.get('extension', id)?.value ?? 0, policy);
  const penalty = rounded((raw ?? 0) * penaltyShare(late, policy));
  const score = raw === null ? null : rounded(raw - penalty);
  const comment = marks.get('comment', id)?.value ?? '';
  return { ...submission, status, notes, tasks, raw, daysLate: late, penalty, score, comment };
}

export function scoreClass(inputs: ClassInputs): StudentScore[] {
  return submissionsOf(inputs).map((submission) => scoreStudent(submission, inputs));
}

export function adaptersOf({ tasks }: StudentScore): string[] {
  return [...new Set(tasks.flatMap(({ verdict }) => verdict?.adapter ?? []))];
}

export function describeLateness({ daysLate: days, arrival }: StudentScore): string {
  return days === 0 ? '' : arrival.time ? `${counted(days, 'day')} late` : 'Late';
}
