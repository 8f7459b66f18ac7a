import type { Diagnostic } from './reflection';
import type { Token } from './syntax/lex';

export const LIMITS = {
  sourceCharacters: 1_000_000,
  expandedTokens: 500_000,
  includeDepth: 32,
  nesting: 200,
  callDepth: 48,
  resources: 256,
  declarations: 4096,
  components: 1 << 16,
  inlinedCalls: 20_000,
  unguardedIterations: 1 << 18,
  groupsharedBytes: 32_768,
  outputCharacters: 8_000_000,
  diagnostics: 50,
} as const;

/**
 * - `error` abandons a statement or declaration.
 * - `refusal` is valid HLSL that cannot run here: an error only if the entry point reaches it.
 * - `echo` follows from an error that was already reported.
 * - `limit` abandons the whole shader.
 */
type Fault = 'error' | 'refusal' | 'echo' | 'limit';

export class CompileError {
  constructor(
    readonly at: Token,
    readonly message: string,
    readonly fault: Fault = 'error',
  ) {}
}

export function fail(at: Token, message: string, fault?: Fault): never {
  throw new CompileError(at, message, fault);
}

/** `list` holds a shader's globals, its functions, or the members of one struct. */
export function addDeclaration<T extends { name: Token }>(list: T[], item: T, plural: string): void {
  if (list.push(item) <= LIMITS.declarations) return;
  fail(item.name, `There are more ${plural} here than the limit of ${LIMITS.declarations}.`, 'limit');
}

export class Diagnostics {
  constructor(readonly list: Diagnostic[] = []) {}

  get failed(): boolean {
    return this.list.some(({ severity }) => severity === 'error');
  }

  get full(): boolean {
    return this.list.length >= LIMITS.diagnostics && this.failed;
  }

  add(at: Token, message: string, severity: Diagnostic['severity'] = 'error'): void {
    const { file, line, column, length } = at;
    const full = severity === 'warning' ? this.list.length >= LIMITS.diagnostics : this.full;
    if (full || this.list.some((d) => d.line === line && d.column === column && d.message === message))
      return;
    this.list.push({ severity, file, line, column, length, message });
  }

  /** Runs one unit of work, and reports its error so that the next unit can still be looked at. */
  attempt<T>(work: () => T, refusals?: CompileError[]): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof CompileError) || error.fault === 'limit') throw error;
      if (error.fault === 'refusal' && refusals) refusals.push(error);
      else if (error.fault !== 'echo') this.add(error.at, error.message);
      return undefined;
    }
  }

  /** Runs a whole pass, which a limit may end. */
  pass<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      this.add(error.at, error.message);
      return undefined;
    }
  }
}
