import { expect, test } from 'vitest';
import { linesOf, valueText } from '../../src/shader-tools/inspector/readings';
import { paddingOf, rowsOf } from '../../src/shader-tools/rows';
import { analyze } from '../../src/hlsl/services';

test('the layout shows the padding inside arrays and matrices, and folds long arrays', () => {
  const a = 'cbuffer C { float2 a; float3 b; float3x3 m; float c; float list[10]; float3 d; };';
  const rows = rowsOf(analyze({ file: 'a', files: { a } }).cbuffers[0]);
  const drawn = rows.map(
    ({ spans, repeats }) =>
      spans.map(({ member, words }) => (member?.name[0] ?? '.').repeat(words)).join('') + (repeats || ''),
  );
  expect(drawn.join(' ')).toBe('aa.. bbb. mmm. mmm. mmmc l... l... l... l...5 lddd');
  expect(paddingOf(rows)).toBe(240 - 4 * (2 + 3 + 9 + 1 + 10 + 3));
});

test('a step shows each line as it was then', () => {
  const log = [
    [1, 'sum', 0],
    [2, 'sum', 3],
    [2, 'sum', 6],
    [3, 'return', 6],
  ].map(([line, label, value]) => ({ file: 'a', line, label, type: 'float', values: [value] }));
  const at = (step) => linesOf(log, step).map(({ readings: [{ passes, current }] }) => passes[current][0]);
  expect([at(1), at(2), at(4)]).toEqual([[0], [0, 3], [0, 6, 6]]);
});

test.each([
  [[0.123456, NaN, -Infinity, 1e-7], 'float4', '0.1235, NaN, -∞, 1.00e-7'],
  [[1279.5], 'float', '1279.5'],
  [[4294967295], 'uint', '4294967295'],
  [[1, 0], 'bool2', 'true, false'],
  [[1, 2, 3, 4, 5, 6], 'float2x3', '1, 2, 3 | 4, 5, 6'],
])('%j of type %s reads %s', (values, type, text) => {
  expect(valueText(values, type)).toBe(text);
});
