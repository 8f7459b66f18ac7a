import { expect, test } from 'vitest';
import { INTRINSICS, isWave, needsDerivatives } from '../../src/hlsl/intrinsics';
import { expectSnippets } from './run';

const saturate = (x) => Math.min(Math.max(x, 0), 1);
const COMPONENTWISE: Record<string, (...x: number[]) => number> = {
  ...Object.fromEntries(
    'abs acos asin atan ceil cos cosh exp floor sign sin sinh tan tanh trunc'
      .split(' ')
      .map((name) => [name, (x) => Math[name](x) + 0]),
  ),
  degrees: (x) => (x * 180) / Math.PI,
  radians: (x) => (x * Math.PI) / 180,
  exp2: (x) => 2 ** x,
  frac: (x) => x - Math.floor(x),
  rcp: (x) => 1 / x,
  saturate: (x) => saturate(x),
  atan2: (y, x) => Math.atan2(y, x),
  fmod: (x, y) => x % y,
  ldexp: (x, y) => x * 2 ** y,
  step: (edge, x) => Number(x >= edge),
  min: (x, y) => Math.min(x, y),
  max: (x, y) => Math.max(x, y),
  lerp: (x, y, s) => x + s * (y - x),
  mad: (x, y, z) => x * y + z,
  clamp: (x, low, high) => Math.min(Math.max(x, low), high),
  smoothstep: (low, high, x) => ((t) => t * t * (3 - 2 * t))(saturate((x - low) / (high - low))),
};
const OF_POSITIVES = {
  sqrt: (x) => x ** 0.5,
  rsqrt: (x) => x ** -0.5,
  log: (x) => Math.log(x),
  log2: (x) => Math.log2(x),
  log10: (x) => Math.log10(x),
  pow: (x, y) => x ** y,
};
const ARGUMENTS = [
  [0.75, -0.375, 0.125, -0.875],
  [0.5, 2.25, -1.5, -0.25],
  [0.625, 3, 0.25, -0.5],
];

function shapes(name, model, values): [string, number[]][] {
  const args = values.slice(0, model.length);
  const expected = [0, 1, 2, 3].map((k) => model(...args.map((arg) => arg[k])));
  const call = (spell) => `${name}(${args.map(spell).join(', ')})`;
  return [
    [`put(${call((arg) => `${arg[0]}f`)});`, expected.slice(0, 1)],
    [`put(${call((arg) => `float4(${arg}) * one`)});`, expected],
    [`put((float4)${call((arg) => `float2x2(${arg}) * one`)});`, expected],
  ];
}

const WORKED: [string, number[]][] = [
  ['put(round(float4(0.5, 1.5, 2.5, -2.6) * one));', [0, 2, 2, -3]],
  ['put(pow(-3.0 * one, 2));', [9]],
  ['put(smoothstep(1, 0, 0.25 * one));', [0.84375]],
  [
    'put(abs(int2(-3, 4) * one)); put(sign(-7 * one)); put(sign(5u * one)); put(mad(2 * one, 3, 4));',
    [3, 4, -1, 1, 10],
  ],
  ['put(max(-1 * one, 2u) > 9); put(clamp(7 * one, 0, 5) / 2);', [1, 2]],
  [
    'put(dot(float3(1, 2, 3) * one, float3(4, 5, 6))); put(dot(int2(1, 2), 3 * one)); put(dot(2.0, 3.0));',
    [32, 9, 6],
  ],
  ['put(cross(float3(1, 2, 3) * one, float3(4, 5, 6)));', [-3, 6, -3]],
  ['put(length(float2(3, 4))); put(length(-2.0)); put(distance(float2(1, 1), float2(4, 5)));', [5, 2, 5]],
  ['put(normalize(float2(3, 4))); put(normalize(-2.0));', [0.6, 0.8, -1]],
  ['put(reflect(float2(1, -1), float2(0, 1)));', [1, 1]],
  [
    'put(refract(float2(0.8, -0.6), float2(0, 1), 0.75)); put(refract(float2(0.8, -0.6), float2(0, 1), 2));',
    [0.6, -0.8, 0, 0],
  ],
  ['put(faceforward(float2(1, 2), float2(0, 1), float2(0, 1)));', [-1, -2]],
  [
    'put(dst(float4(1, 2, 3, 4), float4(5, 6, 7, 8))); put(lit(0.5, 0.5, 2));',
    [1, 12, 3, 8, 1, 0.5, 0.25, 1],
  ],
  ['put(D3DCOLORtoUBYTE4(float4(1, 0, 0.5, 1)));', [127, 0, 255, 255]],
  ['float whole; put(modf(-2.25, whole)); put(whole);', [-0.25, -2]],
  ['float2 e; put(frexp(float2(12, 0.25), e)); put(e);', [0.75, 0.5, 4, -1]],
  ['float2 v; sincos(0.5, v.y, v.x); put(v);', [Math.cos(0.5), Math.sin(0.5)]],
  [
    'float3 v = float3(1.0 / 0.0, sqrt(-1.0), 3); put(isinf(v)); put(isnan(v)); put(isfinite(v));',
    [1, 0, 0, 0, 1, 0, 0, 0, 1],
  ],
  [
    'put(asuint(1.0) >> 23); put(asint(-2.0) >> 30); put(asfloat(0x40490000)); put(asint(0xffffffffu));',
    [127, -1, 3.140625, -1],
  ],
  [
    'put(f32tof16(float3(1, -2, 1e9))); put(f16tof32(uint2(0x3800, 0x1234c000)));',
    [0x3c00, 0xc000, 0x7c00, 0.5, -2],
  ],
  [
    'put(countbits(0xf0f1)); put(firstbithigh(uint2(40, 1))); put(firstbitlow(40)); put((int)firstbithigh(0u));',
    [9, 5, 0, 3, -1],
  ],
  ['put(firstbithigh(-9)); put(reversebits(0x30000000u));', [3, 12]],
  [
    'put(all(float2(1, 0))); put(any(float2(1, 0))); put(all(float2x2(1, 2, 3, 4))); put(any(zero));',
    [0, 1, 1, 0],
  ],
  [
    'put(and(bool2(1, 1), bool2(1, 0))); put(or(bool2(0, 0), bool2(1, 0))); put(select(bool2(1, 0), 5, float2(6, 7)));',
    [1, 0, 1, 0, 5, 7],
  ],
  ['put(NonUniformResourceIndex(3 * one));', [3]],
  [
    'float2x3 m = { 1, 2, 3, 4, 5, 6 }; put(mul(m, float3(1, 10, 100))); put(mul(float2(1, 10), m));',
    [321, 654, 41, 52, 63],
  ],
  [
    'float2x3 m = { 1, 2, 3, 4, 5, 6 }; put((float4)mul(m, transpose(m))); put(mul(2, m)[1]);',
    [14, 32, 32, 77, 8, 10, 12],
  ],
  [
    'int2x2 m = { 1, 2, 3, 4 }; put((int4)mul(m, m)); put(transpose(m)[0]); put(mul(int2(1, 2), int2(3, 4)));',
    [7, 10, 15, 22, 1, 3, 11],
  ],
  ['put((float4)mul(float2x1(1, 2), float1x2(3, 4)));', [3, 4, 6, 8]],
  ['put(determinant(float3x3(2, 0, 1, 1, 3, 2, 1, 1, 4)));', [18]],
];

test('component-wise functions, on constants, vectors and matrices', async () => {
  const positives = ARGUMENTS.map((values) => values.map(Math.abs));
  const cases = [
    ...Object.entries(COMPONENTWISE).flatMap(([name, model]) => shapes(name, model, ARGUMENTS)),
    ...Object.entries(OF_POSITIVES).flatMap(([name, model]) => shapes(name, model, positives)),
  ].map(([text, expected]) => [text.replace(/put\((.*)\);/, 'put($1 + 4);'), expected.map((x) => x + 4)]);
  await expectSnippets(cases, '', {}, 3e-4);
});

test('the other numeric functions', () => expectSnippets(WORKED, '', {}, 3e-4));

test('no numeric intrinsic is left out of this file', () => {
  const worked = WORKED.map(([text]) => text).join();
  const missing = [...INTRINSICS.keys()].filter(
    (name) => !(name in COMPONENTWISE || name in OF_POSITIVES || worked.includes(`${name}(`)),
  );
  expect(
    missing.filter(
      (name) => !isWave(name) && !needsDerivatives(name) && !/Barrier|Interlocked|clip/.test(name),
    ),
  ).toEqual([]);
});
