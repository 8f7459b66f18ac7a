import type { Build, CppProgram } from '../../cpp/program';
import type { Finding } from '../../findings/finding';
import { fixOf } from '../../findings/fixes';
import type { Attached } from '../attached';
import type { Check, Observation } from '../exercise/checks';
import type { Exercise } from '../exercise/schema';
import { failed, Unjudged, type Evidence, type Outcome } from './verdict';

/** Rejects with `Unjudged` where there is no adapter. */
export type OpenDevice = () => Promise<GPUDevice>;

/** Rejects where the compiler cannot be had, or cannot finish. */
export type Compile = (program: CppProgram) => Promise<Build>;

/** One text under one exercise's checks. */
export interface Trial {
  exercise: Exercise;
  answer: string;
  attached?: Attached;
  device: OpenDevice;
  compile: Compile;
  /** The text is the solution, run to show what is expected. */
  isReference?: boolean;
}

/** A check that compares what an answer gives with what the solution gives. `Seen` may add `own`, which only the answer's needs. */
export interface Comparison<Of extends Check, Seen extends Observation = Observation> {
  /** False when the check's own bounds decide, and the solution need not run. */
  needsSolution?(check: Of): boolean;
  observe(check: Of, trial: Trial): Promise<Seen>;
  compare(check: Of, actual: Seen, expected: Observation, trial: Trial): Outcome | Promise<Outcome>;
}

/** Ends a check early: the text does not compile, or its run goes wrong. */
export class Failure extends Error {
  constructor(
    readonly outcome: Outcome,
    readonly finding?: Finding,
  ) {
    super(outcome.message);
  }
}

/** A finding of a sync program, whose lines are the answer's only if `file` is `answerFile`. */
export function findingOutcome(finding: Finding, evidence?: Evidence, answerFile?: string): Outcome {
  const { rule, message, file, line } = finding;
  // NOT_COVERED fails the check. It comes from the answer's own text, so one line would otherwise escape any zero.
  if (rule === 'INTERNAL_ERROR' || rule === 'NOT_JUDGED') throw new Unjudged(message);
  const inAnswer = file === answerFile;
  const place = !inAnswer && line ? `${file ?? 'The program'}, line ${line}: ` : '';
  return failed(place + message, {
    rule,
    fix: fixOf(finding) || undefined,
    line: (inAnswer && line) || undefined,
    evidence,
  });
}

export function failureAt(finding: Finding, evidence?: Evidence): Failure {
  return new Failure(findingOutcome(finding, evidence), finding);
}
