// The book's helpers are scripts that run inside the sandbox, on the same public calls as a reader's program.
// A run makes each of their declarations afresh, so a program gets only those that it needs.
import { transform, type Transformed } from './transform';

const SOURCES = import.meta.glob<string>(['./library/*.ts', '!./library/*.d.ts'], {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** Threads share what the scene makes at its first use, with no lock. The other libraries keep nothing. */
const UNWATCHED = './library/scene.ts';

interface Declaration {
  source: string;
  watched: boolean;
  /** Without and with race checks. */
  transformed: Transformed[];
}

const DECLARATIONS = new Map<string, Declaration>(
  Object.entries(SOURCES).flatMap(([path, text]) =>
    Array.from(text.matchAll(/^(?:function|const|let) (\w+).*(?:\n(?![\w/]).*)*/gm), ([source, name]) => [
      name,
      { source, watched: path !== UNWATCHED, transformed: [] },
    ]),
  ),
);

export interface Linked {
  code: string;
  /** Those of the program's globals that a library declares. */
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
  globals.forEach(include);
  return { code: ordered.join('\n'), provides: globals.filter((name) => DECLARATIONS.has(name)) };
}
