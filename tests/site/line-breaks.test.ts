import { expect, test } from 'vitest';
import { highlight } from '../../src/site/highlight';
import { renderInline, renderMarkdown } from '../../src/site/markdown';

const inTable = (cell) => renderMarkdown(`| Head |\n| - |\n| ${cell} |`);

test('a number keeps its unit, except in code', async () => {
  expect(await renderInline('6.59 ms, 2 msgs and `4 bytes`')).toBe(
    '6.59\u00a0ms, 2 msgs and <code class="unbroken">4 bytes</code>',
  );
});

test('only short code is kept on one line', async () => {
  expect(await renderInline('`[0, 1]` `let frame = 1000`')).toBe(
    '<code class="unbroken">[0, 1]</code> <code>let frame = 1000</code>',
  );
});

test('only a long cell of a table is marked', async () => {
  expect(await inTable('word '.repeat(9))).toContain('<td data-long');
  expect(await inTable('word')).toContain('<td>');
});

test('a long name in a table may break at its joints', async () => {
  expect(await inTable('`SetEventOnCompletion` `D3D12_FENCE_FLAG_NONE` `SetName`')).toContain(
    '<code>Set<wbr>Event<wbr>On<wbr>Completion</code> <code>D3D12_<wbr>FENCE_<wbr>FLAG_<wbr>NONE</code> <code>SetName</code>',
  );
});

test('a formula in a table is left whole', async () => {
  expect(await inTable('$F_0 + (1 - F_0) x_1 + y_2$')).toContain('>F_0 + (1 - F_0) x_1 + y_2</annotation>');
});

test('a listing’s line carries its indent', async () => {
  const html = await highlight('{\n    f();\n\n}', 'cpp');
  expect(html.match(/--indent:\w+/g)).toEqual(['--indent:4ch']);
});
