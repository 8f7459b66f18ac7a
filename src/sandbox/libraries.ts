// The book's helpers are modules that run inside the sandbox, on the same public calls as a reader's program.
// A run makes each of their declarations afresh, so a program gets only those that it needs.
import { parse, type AnyNode } from 'acorn';
import bundle from './library/index.ts?modules';
import { transform, type Transformed } from './transform';

/** Threads share what the scene makes at its first use, with no lock. The other libraries keep nothing. */
const UNWATCHED = 'scene.ts';

interface Declaration {
  source: string;
  watched: boolean;
  /** Without and with race checks. */
  transformed: Transformed[];
}

function nameOf(statement: AnyNode): string {
  const { id } =
    statement.type === 'VariableDeclaration' ? statement.declarations[0] : (statement as { id?: AnyNode });
  if (id?.type !== 'Identifier') throw new Error('Each statement of a library must declare one name.');
  return id.name;
}

const DECLARATIONS = new Map<string, Declaration>(
  bundle.modules.flatMap(({ file, code }) =>
    parse(code, { ecmaVersion: 'latest' }).body.map((statement) => [
      nameOf(statement),
      { source: code.slice(statement.start, statement.end), watched: file !== UNWATCHED, transformed: [] },
    ]),
  ),
);

export interface Linked {
  code: string;
  /** Those of the program's globals that a library exports. */
  provides: string[];
}

/** Joins the declarations that a program with these globals needs, each after those that it uses. */
export function linkLibraries(globals: string[], threaded: boolean): Linked {
  const seen = new Set<Declaration>();
  const ordered: string[] = [];
  function include(name: string): void {
    const declaration = DECLARATIONS.get(name);
    if (!declaration || seen.has(declaration)) return;
    seen.add(declaration);
    const { source, watched, transformed } = declaration;
    const races = threaded && watched;
    const { code, globals: uses } = (transformed[Number(races)] ??= transform(source, {
      library: true,
      races,
    }));
    uses.forEach(include);
    ordered.push(code);
  }
  const provides = globals.filter((name) => bundle.exports.includes(name));
  provides.forEach(include);
  return { code: ordered.join('\n'), provides };
}
