import type { Finding } from '../findings/finding';
import { fixOf } from '../findings/fixes';
import type { CheckOptions, Program } from '../sandbox/protocol';

/** One program that `check` or `run` works on. */
export interface Subject {
  /** Its id, in a notebook. */
  cell?: string;
  /** The program's. */
  file: string;
  /** One of its files as the user would type the path, if that is not its name. */
  shown?(file: string): string;
  /** What may explain it, if the program cannot run. */
  hints?: string[];
  /** Those of a C++ program's files that it is known to use. */
  named?: string[];
  /** Its picture's width over its height. */
  aspect?: number;
  check?: CheckOptions;
  /** Or the finding that says why a cell has none. `software` asks for the lighter inputs that a cell may have. */
  program(software?: boolean): Promise<Program | Finding>;
}

/** Names the file of a place, which is the program's own unless it has another. */
export function placed<Place extends { line: number; file?: string }>(
  subject: Subject,
  place: Place,
): Place & { file: string } {
  const file = place.file ?? subject.file;
  return { ...place, file: subject.shown?.(file) ?? file };
}

export function placedFinding<Found extends Finding>(subject: Subject, finding: Found): Found {
  const related = finding.related?.map((each) => placed(subject, each));
  return { ...placed(subject, finding), related, fix: fixOf(finding) };
}

export function hintsFor({ hints = [] }: Subject, findings: Finding[]): string[] {
  return findings.some(({ fatal }) => fatal) ? hints : [];
}
