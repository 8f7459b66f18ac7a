import { expect, test } from 'vitest';
import { analyze, complete, hover, signatureHelp } from '../../src/hlsl/services';
import { source } from './run';

const HEAD = `#define TWICE(x) (2 * x)
struct Light { float3 colour; float power; };
cbuffer Material : register(b1) {
  float3 albedo; // @color 1 0.5 0.25
  float roughness; // How rough. @slider 0 1 0.4
  int steps; // @slider 1 8
  bool shiny; // @toggle 1
  Light lights[2];
};
Texture2D map : register(t3); SamplerState smooth;
float shade(float3 normal, out float ambient) { float private = 1; ambient = private; return normal.z; }
`;

/** Calls `service` at the `|` in `body`. */
function at(service, body: string) {
  const code = `${HEAD}float4 PS(float2 uv : TEXCOORD) : SV_Target {\n  Light sun = lights[0];\n  ${body}\n  float later = 0;\n  return later;\n}`;
  return service(source(code.replace('|', '')), code.indexOf('|'));
}
const labels = (body: string) => at(complete, body)?.options.map(({ label }) => label);

test('completion offers what is in scope', () => {
  expect(labels('float x = ro|')).toEqual(
    expect.arrayContaining(['roughness', 'sun', 'uv', 'shade', 'round', 'TWICE', 'Light', 'float3']),
  );
  expect(labels('float x = |').filter((label) => /^(private|later)$/.test(label))).toEqual([]);
  expect(labels('for (int index = 0; index < 2; index++) { uv += in| }')).toContain('index');
  expect(labels('struct S { float4 p : SV|')).toContain('SV_Position');
  expect(labels('uv = shiny ? 1 : |')).toContain('uv');
  expect([labels('// sun.|'), labels('/* su| */'), labels('uv = 1.|')]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('completion of members works in unfinished statements', () => {
  expect(labels('float x = 2 * sun.|')).toEqual(['colour', 'power']);
  expect(labels('if (shiny) lights[steps - 1].po|')).toEqual(['colour', 'power']);
  expect(labels('if (shiny) (uv + 1).|')).toEqual(['x', 'y', 'xy', 'r', 'g', 'rg']);
  expect(labels('return max(map.Sample(smooth, uv).|')).toContain('rgba');
  expect(labels('map.|')).toContain('SampleLevel');
});

test.each([
  ['uv = u|v;', { code: 'float2 uv' }],
  ['uv = rough|ness;', { code: 'float roughness', info: '4 bytes at offset 12 of Material.' }],
  ['uv = sun.colour.x|y;', { code: 'float2 xy' }],
  ['uv = |map[uv].xy;', { code: 'Texture2D map : register(t3, space0)' }],
  [
    'uv = le|rp(uv, 1, 0.5);',
    { code: 'floatN lerp(floatN x, floatN y, floatN s)', info: 'x + s * (y - x). Here it gives float2.' },
  ],
  ['sha|de(albedo, uv.x);', { code: 'float shade(float3 normal, out float ambient)' }],
  ['const float k = 0.1; uv = k|;', { code: 'float k = 0.1' }],
  ['float we|ights[3];', { code: 'float weights[3]' }],
  ['uv = TW|ICE(uv);', { code: '#define TWICE(x) (2 * x)' }],
  ['Li|ght other;', { info: '16 bytes in a structured buffer.' }],
  ['disc|ard;', { info: 'Throws this pixel away.' }],
])('hover in %s', (body, expected) => expect(at(hover, body)).toMatchObject(expected));

test('signatures follow the cursor', () => {
  expect(at(signatureHelp, 'shade(float3(1, 2, 3), |')).toMatchObject({
    signatures: [{ parameters: ['float3 normal', 'out float ambient'] }],
    activeParameter: 1,
  });
  expect(at(signatureHelp, 'map.SampleLevel(smooth, float2(1, |')).toMatchObject({
    signatures: [{ label: 'float4 SampleLevel(SamplerState s, float2 location, float mip, [int2 offset])' }],
    activeParameter: 1,
  });
  expect(at(signatureHelp, 'uv = abs(uv) + |')).toBeUndefined();
});

test('analysis finds controls, entry points and locals', () => {
  const { controls, entryPoints, locals, diagnostics } = at(analyze, '');
  expect(diagnostics).toEqual([]);
  expect(controls).toMatchObject([
    { kind: 'color', name: 'albedo', cbuffer: 'Material', register: 1, offset: 0, value: [1, 0.5, 0.25] },
    { kind: 'slider', name: 'roughness', offset: 12, value: [0.4], min: 0, max: 1, step: 0.01, line: 5 },
    { kind: 'slider', name: 'steps', scalar: 'int', value: [1], step: 1 },
    { kind: 'toggle', name: 'shiny', offset: 20, value: [1] },
  ]);
  expect(entryPoints).toEqual([{ name: 'PS', stage: 'ps', line: 12 }]);
  expect(locals.filter((local) => local.function === 'PS').map(({ name }) => name)).toEqual([
    'uv',
    'sun.colour',
    'sun.power',
    'later',
  ]);
});

test('analysis reports refusals and a malformed annotation', () => {
  expect(at(analyze, 'double d;').diagnostics).toMatchObject([{ line: 14, severity: 'error' }]);
  expect(analyze(source('cbuffer C {\nfloat x; // @slider 2 1\n}'))).toMatchObject({
    controls: [],
    diagnostics: [{ line: 2, severity: 'warning' }],
  });
});
