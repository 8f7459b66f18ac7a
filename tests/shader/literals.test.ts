import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { withControlValue } from '../../src/shader-tools/annotation';
import { colourOfHex, hexOfColour } from '../../components/shader/colour';
import { coloursIn, numbersIn, stepped } from '../../src/shader-tools/literals';
import { analyze } from '../../src/hlsl/services';

const SEEDED = { seed: 3, numRuns: 200 };

test.each([
  ['float3 a = float3(1.5f, -2, .5);', ['1.5f', '-2', '.5']],
  ['x = a - 1.0 + b-2 - -3;', ['1.0', '2', '-3']],
  ['return -0.5 * m._11 + t0 + 0x1f + 1e-3 + 2.5e+10 + 4u;', ['-0.5', '4u']],
])('the numbers of %s', (line, numbers) => {
  expect(numbersIn(line).map(({ text }) => text)).toEqual(numbers);
});

test.each([
  ['0.5', 1, '0.51'],
  ['0.125f', -2, '0.123f'],
  ['64.0', 10, '65.0'],
  ['0.01', -1, '0.00'],
  ['0.01', -3, '-0.02'],
  ['3', -5, '-2'],
  ['3u', -5, '0u'],
  ['2.', 1, '2.01'],
])('%s moved by %i steps is %s', (text, steps, moved) => {
  expect(stepped(text, steps)).toBe(moved);
});

test('colours are told from axes and positions', () => {
  const line = 'float3(0, 1, 0) + float3(2.0, 0.5, 0.5) + float4(1, 0.5f, 0, alpha) + float3(x, 0.5, 1)';
  expect(coloursIn(line).map(({ channels }) => channels.map(({ text }) => text))).toEqual([
    ['1', '0.5f', '0'],
  ]);
});

test('every picked colour comes back from its numbers', () => {
  for (let byte = 0; byte < 256; byte++) {
    const hex = `#${byte.toString(16).padStart(2, '0').repeat(3)}`;
    for (const linear of [true, false]) expect(hexOfColour(colourOfHex(hex, linear), linear)).toBe(hex);
  }
});

test('a value written to an annotation is the one that the compiler reads, and nothing else changes', async () => {
  const text = `cbuffer Look { float gain; // how loud: @slider -1 1
  float gain2; // @slider -1 1 0.5 0.001 in volts
  float4 tint; // @colour 1 1 1 0.25
  bool on; // @toggle
};`;
  const controlsOf = (source) => analyze({ file: 'a', files: { a: source } }).controls;
  const number = fc.integer({ min: 0, max: 1000 }).map((n) => n / 1000);
  await fc.assert(
    fc.property(fc.nat(3), number, (index, n) => {
      const expected = controlsOf(text);
      const value = [[-n || 0], [n], [n, 1 - n, 0], [Math.round(n)]][index];
      const edited = withControlValue(text, expected[index], value);
      expected[index].value.splice(0, value.length, ...value);
      expect(controlsOf(edited)).toEqual(expected);
      expect(edited).toContain(' 0.001 in volts');
    }),
    SEEDED,
  );
});
