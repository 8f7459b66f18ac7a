import type { Diagnostic } from '../cpp/program';
import { findingOf } from '../findings/finding';
import type { Counted } from './messages';

const WARNING_FIX = 'The program runs. Check that it says what you mean.';

/** What the C++ compiler has said, as a run's messages. Errors come first. */
export function findingsOf(diagnostics: Diagnostic[]): Counted[] {
  const findings = diagnostics.map((diagnostic) => {
    const kind = diagnostic.severity === 'error' ? { fatal: true } : { fix: WARNING_FIX };
    return { ...findingOf({ rule: 'SYNTAX_ERROR', ...diagnostic, ...kind }), count: 1 };
  });
  return [...findings.filter(({ fatal }) => fatal), ...findings.filter(({ fatal }) => !fatal)];
}
