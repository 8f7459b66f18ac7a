import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { layersRule } from '../../scripts/lint-layers.mjs';

const eslint = new ESLint({ ruleFilter: ({ ruleId }) => /^(fenceline\/|no-restricted-)/.test(ruleId) });

async function complaints(filePath: string, code: string) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ message }) => message);
}

test.each([
  ['src/d3d12/a.ts', "import type { Run } from '../sandbox/run';"],
  ['src/d3d12/deep/a.ts', "export * from '../../sandbox';"],
  ['src/d3d12/a.ts', "type Run = typeof import('../sandbox/run');"],
  ['src/d3d12/a.ts', 'await import(`../sandbox/${"run"}`);'],
  ['src/d3d12/a.ts', "import.meta.glob(['/src/sandbox/*.ts']);"],
  ['src/d3d12/a.ts', "new URL('../sandbox/worker.ts', import.meta.url);"],
  ['components/ui/A.tsx', "import { B } from '../teach/B'; export default () => <B />;"],
  ['components/ui/A.astro', "---\nimport B from '../teach/B.astro';\n---\n<B />"],
  ['components/ui/A.astro', "<script>\n  const b: unknown = import('../teach/b');\n</script>"],
])('%s may not reach a higher layer by %s', async (path, code) => {
  expect(await complaints(path, code)).toEqual([expect.stringMatching(/^\S+ may not import/)]);
});

test('a folder may import itself, content, and what the folders that it names may', async () => {
  const paths = ['./cell', '../sandbox', '../d3d12/host', '../../shaders/scene.hlsl?raw', 'zod'];
  expect(await complaints('src/cell/a.ts', paths.map((path) => `import '${path}';`).join(''))).toEqual([]);
});

test('a new folder must be given its place, and the table can hold no cycle', async () => {
  expect(await complaints('components/new/a.ts', '')).toEqual([
    expect.stringMatching(/missing from the table/),
  ]);
  expect(() => layersRule({ 'src/a': ['src/b'], 'src/b': ['src/a'] }, '.')).toThrow(/not above it/);
});

test.each([
  ['src/run/a.ts', 'requestAnimationFrame(() => 0);', /also runs in workers/],
  ['src/storage/a.ts', 'navigator.storage;', /also runs in workers/],
  ['components/teach/a.tsx', "window.localStorage.getItem('a');", /the shelf/],
  ['components/teach/a.ts', "new Worker('a.js');", /WorkerClient/],
  ['components/teach/a.ts', 'self.postMessage(1);', /WorkerClient/],
])('%s may not say %s', async (path, code, complaint) => {
  expect(await complaints(path, code)).toEqual([expect.stringMatching(complaint)]);
});
