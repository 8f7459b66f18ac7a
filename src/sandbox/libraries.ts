// The book's helpers are scripts that run inside the sandbox, on the same public calls as a reader's program.
import { transform, type Transformed } from './transform';

const SOURCES = import.meta.glob<string>(['./library/*.ts', '!./library/*.d.ts'], {
  eager: true,
  query: '?raw',
  import: 'default',
});

interface Library {
  declares: string[];
  source: string;
  transformed?: Transformed;
}

const LIBRARIES: Library[] = Object.values(SOURCES).map((source) => ({
  source,
  declares: [...source.matchAll(/^(?:function|const|class) (\w+)/gm)].map(([, name]) => name),
}));

export interface Linked {
  code: string;
  /** Those of the program's globals that a library declares. */
  provides: string[];
  /** The globals that the libraries themselves use. */
  globals: string[];
}

/** Joins the libraries that a program with these globals needs, each after those that it uses. */
export function linkLibraries(globals: string[]): Linked {
  const seen = new Set<Library>();
  const ordered: Transformed[] = [];
  function include(names: string[]): void {
    for (const library of LIBRARIES) {
      if (seen.has(library) || !library.declares.some((name) => names.includes(name))) continue;
      seen.add(library);
      library.transformed ??= transform(library.source, { library: true });
      include(library.transformed.globals);
      ordered.push(library.transformed);
    }
  }
  include(globals);
  return {
    code: ordered.map(({ code }) => code).join('\n'),
    provides: globals.filter((name) => LIBRARIES.some(({ declares }) => declares.includes(name))),
    globals: ordered.flatMap((library) => library.globals),
  };
}
