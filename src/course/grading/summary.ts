// How a class did on each exercise, and where it got stuck.
import type { Assignment, Task } from '../assignment';
import type { Check } from '../exercise/checks';
import { firstFailure } from '../judge/verdict';
import { rounded, STATUS_LABELS, type StudentScore } from './scores';

export interface CommonFailure {
  check: Check;
  rule?: string;
  /** What the first of these students was told. */
  message: string;
  students: StudentScore[];
}

export interface TaskSummary {
  task: Task;
  answered: number;
  /** The answers that have points, over which the mean is taken. */
  marked: number;
  mean: number;
  /** `tried` counts every answer that was judged, also where an earlier failure kept this check from running. */
  checks: { check: Check; passed: number; tried: number }[];
  /** By the first check that fails, the commonest first. */
  failures: CommonFailure[];
}

function summariseTask(task: Task, index: number, students: StudentScore[]): TaskSummary {
  const answers = students
    .map((student) => ({ student, ...student.tasks[index] }))
    .filter(({ answer }) => answer !== undefined);
  const points = answers.flatMap((answer) => answer.points ?? []);
  const checks = task.exercise.checks.map((check, position) => {
    const statuses = answers.map(({ verdict }) => verdict?.checks[position].status);
    const tried = statuses.filter(
      (status) => status === 'passed' || status === 'failed' || status === 'skipped',
    );
    return { check, passed: tried.filter((status) => status === 'passed').length, tried: tried.length };
  });
  const failures = new Map<string, CommonFailure>();
  for (const { student, verdict } of answers) {
    const failure = verdict && firstFailure(verdict);
    if (!failure) continue;
    const { id, rule, message } = failure;
    const key = `${id} ${rule}`;
    if (!failures.has(key))
      failures.set(key, {
        check: task.exercise.checks.find((check) => check.id === id)!,
        rule,
        message,
        students: [],
      });
    failures.get(key)!.students.push(student);
  }
  return {
    task,
    answered: answers.length,
    marked: points.length,
    mean: rounded(points.reduce((sum, value) => sum + value, 0) / (points.length || 1)),
    checks,
    failures: [...failures.values()].sort((a, b) => b.students.length - a.students.length),
  };
}

export function describeMean({ task, answered, marked, mean }: TaskSummary): string {
  if (marked === 0) return answered === 0 ? 'No answers' : 'None marked yet';
  return `Mean ${mean} of ${task.points}, over ${marked} ${marked === 1 ? 'answer' : 'answers'}`;
}

export function summarise({ tasks }: Assignment, students: StudentScore[]): TaskSummary[] {
  return tasks.map((task, index) => summariseTask(task, index, students));
}

/** "27 graded, 2 missing" */
export function describeStatuses(students: StudentScore[]): string {
  return Object.entries(STATUS_LABELS)
    .map(([status, label]) => [
      students.filter((student) => student.status === status).length,
      label.toLowerCase(),
    ])
    .filter(([count]) => count)
    .map((count) => count.join(' '))
    .join(', ');
}
