import { globSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

/** Each is one walk of a syntax tree, whose cases call one another as the grammar's do. */
const RECURSIVE = ['src/hlsl/check/', 'src/hlsl/emit/'];

/** What must be evaluated before a module is: not types, and not what `import()` fetches later. */
function valueImports(path: string, text: string): string[] {
  const code = path.endsWith('.astro') ? (/^---$(.*?)^---$/ms.exec(text)?.[1] ?? '') : text;
  return ts
    .createSourceFile(path, code, ts.ScriptTarget.Latest)
    .statements.filter((node) => ts.isImportDeclaration(node) || ts.isExportDeclaration(node))
    .filter((node) => node.moduleSpecifier && !(node.importClause ?? node).isTypeOnly)
    .map((node) => node.moduleSpecifier.text)
    .filter((name) => name.startsWith('.'))
    .map((name) => posix.join(posix.dirname(path), name));
}

/** For each file that is in a cycle, the shortest. */
function cyclesIn(files: Record<string, string>): string[] {
  const find = (name: string) =>
    ['', '.ts', '.tsx', '/index.ts'].map((end) => name + end).find((path) => path in files) ?? [];
  const imports = new Map(
    Object.entries(files).map(([path, text]) => [path, valueImports(path, text).flatMap(find)]),
  );
  return Object.keys(files).flatMap((start) => {
    const routes = new Map([[start, start]]);
    for (const [path, route] of routes) {
      for (const next of imports.get(path)) {
        if (next === start) return `${route} → ${start}`;
        if (!routes.has(next)) routes.set(next, `${route} → ${next}`);
      }
    }
    return [];
  });
}

test('a cycle is found through any kind of file, and a type or a late import makes none', () => {
  const files = {
    'a/A.astro': "---\nimport { b } from './b';\n---\n<p />",
    'a/b.tsx': "export * from '../c'; import type { D } from '../d'; const e = import('../e');",
    'c/index.ts': "import '../a/A.astro';",
    'd.ts': "import './a/b';",
    'e.ts': "import './a/b';",
  };
  expect(cyclesIn(files)).toHaveLength(3);
  expect(cyclesIn(files)[0]).toBe('a/A.astro → a/b.tsx → c/index.ts → a/A.astro');
});

test('no module of src/ or components/ needs itself to have run', () => {
  const paths = globSync('{src,components}/**/*.{ts,tsx,astro}').map((path) => path.replaceAll(sep, '/'));
  const cycles = cyclesIn(Object.fromEntries(paths.map((path) => [path, readFileSync(path, 'utf8')])));
  const isOneWalk = (cycle: string) =>
    RECURSIVE.some((folder) => cycle.split(' → ').every((path) => path.startsWith(folder)));
  expect(cycles.filter((cycle) => !isOneWalk(cycle))).toEqual([]);
});
