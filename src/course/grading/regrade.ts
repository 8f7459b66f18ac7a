// Judges each distinct answer of a class once, on as many judges as there are.
import { version } from '../../../package.json';
import type { Assignment } from '../assignment';
import { digest } from '../digest';
import type { Exercise } from '../exercise/schema';
import { answerTo } from '../hand-in';
import { shareOut } from '../judge/remote';
import { isUnjudged, type Judge, type Verdict } from '../judge/verdict';
import { submissionsOf, type ClassFiles } from './submissions';

/** By `verdictKey`. */
export type Verdicts = Map<string, Verdict>;

export interface Regrade extends ClassFiles {
  /** Those of an earlier run are not judged again. New ones are added. */
  verdicts: Verdicts;
  judges: Judge[];
  /** Stores a verdict for a later run. */
  keep(key: string, verdict: Verdict): void;
  progress?(done: number, total: number): void;
  signal?: AbortSignal;
}

const exerciseDigests = new WeakMap<Exercise, string>();

/** Changes with all that a verdict depends on: the answer, the exercise and the judge. */
export function verdictKey(exercise: Exercise, answer: string): string {
  if (!exerciseDigests.has(exercise)) exerciseDigests.set(exercise, digest([version, exercise]));
  return digest([exerciseDigests.get(exercise), answer]);
}

function jobsOf({ tasks }: Assignment, handedIn: Record<string, string>[]): Map<string, [Exercise, string]> {
  const jobs = new Map<string, [Exercise, string]>();
  for (const { exercise } of tasks) {
    for (const answers of handedIn) {
      const answer = answerTo(answers, exercise);
      if (answer !== undefined) jobs.set(verdictKey(exercise, answer), [exercise, answer]);
    }
  }
  return jobs;
}

/** The pictures of a passed check would only fill the disk. */
function lean(verdict: Verdict): Verdict {
  const checks = verdict.checks.map((check) =>
    check.status === 'passed' && check.evidence?.kind === 'pictures'
      ? { ...check, evidence: undefined }
      : check,
  );
  return { ...verdict, checks };
}

export async function regrade({
  verdicts,
  judges,
  keep,
  progress,
  signal,
  ...files
}: Regrade): Promise<void> {
  const jobs = jobsOf(
    files.assignment,
    submissionsOf(files).map(({ handIn }) => handIn?.answers ?? {}),
  );
  const open = [...jobs].filter(([key]) => !verdicts.has(key) || isUnjudged(verdicts.get(key)!));
  let done = jobs.size - open.length;
  progress?.(done, jobs.size);
  await shareOut(open, judges, async ([key, [exercise, answer]], judge) => {
    if (signal?.aborted) return;
    const verdict = lean(await judge.judge(exercise, answer));
    if (signal?.aborted) return;
    verdicts.set(key, verdict);
    if (!isUnjudged(verdict)) keep(key, verdict);
    progress?.(++done, jobs.size);
  });
}
