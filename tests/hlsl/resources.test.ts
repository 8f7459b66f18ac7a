import { expect, test } from 'vitest';
import { reflect } from '../../src/hlsl/reflect';
import { analyze } from '../../src/hlsl/services';
import { dispatch, expectSnippets, source } from './run';

const counting = Float32Array.from({ length: 64 }, (_, index) => index);
const image = (width: number, height: number, layers = 1) => ({
  size: [width, height, layers],
  data: Float32Array.from({ length: 4 * width * height * layers }, (_, index) => index),
});

test.each([
  ['float3 a; float b;', [0, 12], 16],
  ['float a; float3 b;', [0, 4], 16],
  ['float a; float2 b;', [0, 4], 16],
  ['float3 a, b, c;', [0, 16, 32], 48],
  ['float2 a; float4 b; float2 c;', [0, 16, 32], 48],
  ['float a; float3 b, c; float2 d; bool e;', [0, 4, 16, 32, 40], 48],
  ['float a[3]; float b;', [0, 36], 48],
  ['int a; struct { int x; } b; int c;', [0, 16, 20], 32],
  ['float3x3 a; float b; float4 c;', [0, 44, 48], 64],
  ['float4x4 a; float4 b; float c[44]; float d;', [0, 64, 80, 772], 784],
  ['float3x4 a; float b;', [0, 60], 64],
  ['row_major float3x4 a; float b;', [0, 48], 64],
  ['float a : packoffset(c2.y); float2 b : packoffset(c0.z);', [36, 8], 48],
  ['float a; float b : packoffset(c0); float c : packoffset(c1.y);', [24, 0, 20], 32],
  ['float a; min16float b, c; vector<min16int, 2> d; half e;', [0, 16, 20, 24, 32], 48],
  ['struct { float x; min16float y; } a; float b;', [0, 8], 16],
])('cbuffer { %s }', (members, offsets, size) => {
  const [layout] = analyze(source(`cbuffer C { ${members} };`)).cbuffers;
  expect([layout.members.map(({ offset }) => offset), layout.size]).toEqual([offsets, size]);
});

test('buffers', () =>
  expectSnippets(
    [
      ['put(byColumns[0]); put(byRows[0]); put(placed); put(flag);', [0, 4, 8, 9, 21, 1]],
      [
        'put(particles[one].velocity); uint n, stride; particles.GetDimensions(n, stride); put(n); put(stride);',
        [9, 10, 11, 10, 24],
      ],
      [
        'put(asfloat(bytes.Load3(8 * one))); put(bytes.Load<Particle>(4).velocity.z); put(typed[2]);',
        [2, 3, 4, 6, 4, 5],
      ],
      [
        'scratch.Store2(4, uint2(5, 6)); uint old; scratch.InterlockedAdd(8, 3, old); put(old); put(scratch.Load3(0));',
        [6, 0, 5, 9],
      ],
      ['put(second(particles)); put(particles.Length);', [6, 10]],
    ],
    `cbuffer C : register(b0) { float2x2 byColumns : packoffset(c0); row_major float2x2 byRows : packoffset(c2); float placed : packoffset(c5.y); bool flag : packoffset(c6); };
     struct Particle { float3 position, velocity; };
     StructuredBuffer<Particle> particles : register(t0);
     ByteAddressBuffer bytes : register(t1);
     Buffer<float2> typed : register(t2);
     RWByteAddressBuffer scratch : register(u1);
     float second(StructuredBuffer<Particle> list) { return list[1].position.x; }`,
    { bind: { b0: counting, t0: counting, t1: counting, t2: counting } },
  ));

test.each([
  [true, [3, 0], [0, 7, 0, 0]],
  [false, [3, 4], [0, 7, 8, 0]],
])('past the end of a view, with zeroOutOfBounds %s', async (zeroOutOfBounds, read, written) => {
  const { floats } = await dispatch(
    `StructuredBuffer<float> input : register(t0);
     RWStructuredBuffer<float> output : register(u0), small : register(u1);
     [numthreads(1, 1, 1)] void main() { output[0] = input[1]; output[1] = input[2]; small[0] = 7; small[1] = 8; }`,
    {
      bind: { t0: counting },
      views: { t0: { offset: 8, size: 8, zeroOutOfBounds }, u1: { offset: 4, size: 4, zeroOutOfBounds } },
    },
  );
  expect([floats(2), floats(4, 'u1')]).toEqual([read, written]);
});

test('two views of one buffer share a binding', async () => {
  const { floats } = await dispatch(
    `RWStructuredBuffer<float> output : register(u0); StructuredBuffer<float2> input : register(t0);
     [numthreads(1, 1, 1)] void main() { output[1] = 5; output[2] = input[0].y + 1; }`,
    { plan: { views: { 'cs:u0:0': { alias: 0 }, 'cs:t0:0': { alias: 0 } } } },
  );
  expect(floats(3)).toEqual([0, 5, 6]);
});

test('textures', () =>
  expectSnippets(
    [
      [
        'put(flat[uint2(1, 1)]); put(flat.Load(int3(0, 0, 0), int2(1, 0)).x); put(flat.Load(int3(-1, 0, 0)).y); put(flat[uint2(2, 0)].y);',
        [12, 13, 14, 15, 4, 0, 0],
      ],
      [
        'put(flat.SampleLevel(smooth, 0.5, 0).x); put(flat.SampleLevel(smooth, 0.25, 0, int2(0, 1)).x); put(flat.SampleLevel(smooth, 0.25, 0, int2(one, 0)).x);',
        [6, 8, 4],
      ],
      [
        'put(flat.Gather(smooth, 0.5)); put(flat.GatherGreen(smooth, 0.5)); put(flat.SampleGrad(smooth, 0.75, 0, 0).x);',
        [8, 12, 4, 0, 9, 13, 5, 1, 12],
      ],
      [
        'float w, h, levels; flat.GetDimensions(0, w, h, levels); put(float3(w, h, levels)); put(flat.Length);',
        [2, 2, 1, 2, 2],
      ],
      [
        'put(layers.SampleLevel(smooth, float3(0.5, 0.5, 1.7), 0)); put(layers[uint3(0, 0, 1)]); uint3 n; layers.GetDimensions(n.x, n.y, n.z); put(n);',
        [8, 9, 4, 5, 1, 1, 3],
      ],
      [
        'put(cube.SampleLevel(smooth, float3(0, -1, 0), 0).x); put(cube.SampleLevel(smooth, float3(0, 0, 1), 0).x);',
        [12, 16],
      ],
      [
        'canvas[uint2(1, 0)].y += 10; put(canvas[uint2(1, 0)]); canvas[uint2(9, 9)] = 1; put(canvas[uint2(9, 9)].x);',
        [4, 15, 6, 7, 0],
      ],
    ],
    `Texture2D flat : register(t0); Texture2DArray<float2> layers : register(t1); TextureCube cube : register(t2);
     RWTexture2D<float4> canvas : register(u1); SamplerState smooth;`,
    { bind: { t0: image(2, 2), t1: image(1, 1, 3), t2: image(1, 1, 6), u1: image(2, 2) } },
  ));

test('reflection names the registers that the entry point uses', () => {
  const { reflection } = reflect(
    source(`Texture2D maps[3] : register(t4, space2); Texture2D unused : register(t0); Texture2D automatic;
      RWStructuredBuffer<float3> output; float loose;
      [numthreads(8, 4, 1)] void main() { output[0] = maps[2][uint2(0, 0)].x + automatic[uint2(0, 0)].x + loose; }`),
  );
  expect(reflection.threads).toEqual([8, 4, 1]);
  expect(
    reflection.bindings.map((b) => [b.name, b.registerClass + b.register, b.space, b.size, b.writes]),
  ).toEqual([
    ['maps[2]', 't6', 2, 0, false],
    ['automatic', 't0', 0, 0, false],
    ['output', 'u0', 0, 12, true],
    ['$Globals', 'b0', 0, 16, false],
  ]);
});

test('each entry point numbers the resources without a register that it uses', () => {
  const code = `cbuffer Camera { float4 eye; }; cbuffer Look { float4 tint; }; cbuffer Fixed : register(b0) { float4 fog; };
    float4 VS() : SV_Position { return eye + fog + tint; }
    float4 PS() : SV_Target { return tint; }`;
  const registers = (stage, entry) =>
    reflect(source(code, stage, entry)).reflection.cbuffers.map(({ name, register }) => name + register);
  expect(registers('vs', 'VS')).toEqual(['Camera1', 'Look2', 'Fixed0']);
  expect(registers('ps', 'PS')).toEqual(['Look0']);
});

test('resources and constant buffers are passed to functions', () =>
  expectSnippets(
    [
      ['put(first(a::data)); put(first(b::data));', [1, 2]],
      ['ConstantBuffer<Light> mine = light; put(mine.range); put(rangeOf(light));', [1, 1]],
      ['put(lastOf(pair));', [5]],
    ],
    `namespace a { StructuredBuffer<float> data; } namespace b { StructuredBuffer<float> data; }
     StructuredBuffer<float> pair[2] : register(t2);
     struct Light { float power, range; }; ConstantBuffer<Light> light;
     float first(StructuredBuffer<float> from) { return from[0]; }
     float lastOf(StructuredBuffer<float> any[]) { return any[1][5]; }
     float rangeOf(ConstantBuffer<Light> of) { return of.range; }`,
    { bind: { t0: Float32Array.of(1), t1: Float32Array.of(2), t3: counting, b0: counting } },
  ));

test('a loop that walks a buffer skips the bounds checks only while it stays inside', () =>
  expectSnippets(
    [
      ['for (int i = 0; i < 2 * one; i++) put(input[i]);', [2, 3]],
      ['for (int i = 0; i <= 2 * one; i++) put(input[i]);', [2, 3, 0]],
      ['for (int i = -one; i < 2; i++) put(input[i]);', [0, 2, 3]],
      ['for (uint i = 0; i < 2 * one; i++) put(input[i] + input[i + 1]);', [5, 3]],
    ],
    'StructuredBuffer<float> input;',
    { bind: { t0: counting }, views: { t0: { offset: 8, size: 8 } } },
  ));

test('the counter of a constant loop can choose a resource and a texel offset', () =>
  expectSnippets(
    [
      [
        'for (int i = 0; i < 2; i++) for (int x = 0; x < 2; x++) put(maps[i].SampleGrad(smooth, 0.25, 0, 0, int2(x, i)).x);',
        [0, 4, 0, 0],
      ],
    ],
    'Texture2D maps[2]; SamplerState smooth;',
    { bind: { t0: image(2, 2), t1: image(1, 1) } },
  ));
