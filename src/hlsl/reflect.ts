import { loadEntry } from './entry';
import type { Reflected, ShaderSource } from './reflection';

/** Checks one entry point and says what it binds. Results are cached by text and shared: do not change them. */
export function reflect(source: ShaderSource): Reflected {
  const { entry, diagnostics } = loadEntry(source);
  return { reflection: entry?.reflection, diagnostics };
}
