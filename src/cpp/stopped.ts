// A build that gave no program.
import type { Build } from './program';

export const LONGEST_FILE_S = 60;

export function timedOutAt(file: string): Build {
  const message = `Compiling this file took over ${LONGEST_FILE_S} seconds, and was stopped. Look for a template, a macro or a constant expression that never ends.`;
  return {
    diagnostics: [{ severity: 'error', message, file, line: 1, column: 1 }],
    compiled: [],
    timedOut: true,
  };
}

/** Its first error, as a finding's fields. A faster machine might not have run out of time. */
export function problemOf({ diagnostics, timedOut }: Build): {
  rule: 'NOT_JUDGED' | 'SYNTAX_ERROR';
  message: string;
  file: string;
  line: number;
  column: number;
  fatal: true;
} {
  const { message, file, line, column } = diagnostics.find(({ severity }) => severity === 'error')!;
  return { rule: timedOut ? 'NOT_JUDGED' : 'SYNTAX_ERROR', message, file, line, column, fatal: true };
}
