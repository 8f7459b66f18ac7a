// Text to checked program. The compiler, the reflection and the editor all start here.
import { checkProgram } from './check/program';
import { type Context, type Notes, Scope } from './check/scope';
import { Diagnostics } from './diagnostics';
import type { ShaderText } from './service-types';
import { startOf } from './syntax/lex';
import type { Macros } from './syntax/macros';
import { Parser } from './syntax/parse';
import { type Consulted, preprocess, textAt } from './syntax/preprocess';

export interface Front extends Context {
  macros?: Macros;
  consulted: Consulted;
}

export function checkText(text: ShaderText, notes?: Notes): Front {
  const diagnostics = new Diagnostics();
  const program = { functions: [], globals: [] };
  const front: Front = {
    diagnostics,
    program,
    scope: new Scope(),
    skippedNames: new Set(),
    notes,
    consulted: new Map(),
  };
  diagnostics.pass(() => {
    const { tokens, macros } = preprocess(text, diagnostics, front.consulted);
    const parser = new Parser(tokens, startOf(text.file), diagnostics);
    const declarations = parser.declarations();
    front.macros = macros;
    front.skippedNames = parser.skippedNames;
    checkProgram(front, declarations, text.file);
  });
  diagnostics.list.sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line || a.column - b.column);
  return front;
}

function sameEntries(a: Record<string, string> = {}, b: Record<string, string> = {}): boolean {
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => a[key] === b[key]);
}

/** Remembers the results for the last `capacity` texts. Comparing strings is far cheaper than hashing them. */
export function cachedByText<T extends Pick<Front, 'consulted'>>(
  capacity: number,
  compute: (text: ShaderText) => T,
): (text: ShaderText) => T {
  const recent: (Omit<ShaderText, 'files'> & { result: T })[] = [];
  return (text) => {
    const { file, files, defines } = text;
    const index = recent.findIndex(
      (other) =>
        other.file === file &&
        sameEntries(other.defines, defines) &&
        [...other.result.consulted].every(([path, found]) => textAt(files, path) === found),
    );
    const [entry] =
      index < 0 ? [{ file, defines: { ...defines }, result: compute(text) }] : recent.splice(index, 1);
    if (recent.unshift(entry) > capacity) recent.pop();
    return entry.result;
  };
}
