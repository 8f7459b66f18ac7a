import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readCell } from '../../src/cell/load';

const folder = mkdtempSync(join(tmpdir(), 'cells-'));
writeFileSync(join(folder, 'a.ts'), '\uFEFF// #region loop\r\nfirst();\r\nsecond();\r\n// #endregion\r\n');
writeFileSync(join(folder, 'b.hlsl'), '// #region all\nfloat f() {\n  return nope;\n}\n// #endregion\n');
afterAll(() => rmSync(folder, { recursive: true }));

function read(...lines) {
  const path = join(folder, 'sample.cell.yaml');
  writeFileSync(path, ['title: T', 'program: a.ts', ...lines].join('\n'));
  return readCell(path);
}

test('a cell’s tabs are clean text, with its edits made', () => {
  expect(read('edits: [{ find: first, replace: zeroth }]').tabs).toEqual({
    'a.ts': 'zeroth();\nsecond();\n',
  });
});

test.each([
  [['veiws: []'], /:3: veiws/],
  [['shaders:', '  - scene.hlsl', '  - absent.hlsl'], /:5: .*no file "absent.hlsl"/],
  [['edits:', '  - replace: x', '    find: third'], /:5: .*"third" does not occur in a.ts/],
  [['show: { at: nowhere }'], /:3: show.at/],
  [['controls:', '  - { kind: slider, input: a, label: A, min: 0, max: 1, value: 2 }'], /:4: .*cannot take/],
  [['prepared:', '  - { label: L, misuses: [gone] }'], /:4: .*no misuse "gone"/],
  [['expect: DEADLOKC'], /:3: expect: no rule "DEADLOKC"/],
  [['shaders: [b.hlsl]'], /b.hlsl:3: .*nope/],
  [["edits: [{ find: 'second()', replace: 'list->Close()' }]"], /cell.yaml:1: in line 2 of a.ts: .*C\+\+/],
  [['views: ['], /:3: /],
])('the mistake in %j is reported at its line', (lines, message) =>
  expect(() => read(...lines)).toThrow(message),
);
