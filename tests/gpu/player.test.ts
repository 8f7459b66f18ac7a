import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { openDevice } from '../../src/cli/dawn';
import { Inspector } from '../../src/gpu/inspector';
import { Player } from '../../src/gpu/player';
import { GpuFailure } from '../../src/gpu/problems';
import { testDevice } from '../support/gpu';
import {
  buffer,
  clear,
  compute,
  COVER,
  dispatch,
  draw,
  graphics,
  openPlayer,
  PAINT,
  pixel,
  present,
  range,
  RGBA,
  sampler,
  srv,
  TARGET,
  texture,
  view,
} from './traces';

const shade = (level) => clear(view(TARGET), [level / 255, 0, 0, 1]);

const MESH = `Texture2D t : register(t0); SamplerState s : register(s0); cbuffer C : register(b0) { float4 tint; };
float4 vs(float2 position : POSITION) : SV_Position { return float4(position, 0, 1); }
float4 ps() : SV_Target { return t.Sample(s, 0.5) * tint; }`;
const KERNEL = `StructuredBuffer<float> from : register(t0); RWStructuredBuffer<float> to : register(u0); RWTexture2D<float4> image : register(u1);
groupshared float tile[2];
[numthreads(2, 1, 1)] void cs(uint id : SV_GroupIndex) {
  tile[id] = from[id]; GroupMemoryBarrierWithGroupSync(); for (int i = 0; i < min(tile[1 - id], 3); i++) to[id]++; image[id.xx] = 1;
}`;
const SET_UP = [
  graphics(10, MESH, {
    inputLayout: [
      { semantic: 'POSITION', index: 0, format: 'R32G32_FLOAT', slot: 0, offset: 0, perInstance: false },
    ],
  }),
  compute(11, KERNEL),
  buffer(2, [-1, 1, 3, 1, -1, -3]),
  buffer(3, Uint16Array.of(0, 1, 2)),
  buffer(4, 4096),
  texture(5, RGBA, { mips: 2, slices: 2, unorderedAccess: true }),
  texture(6, RGBA, { samples: 4 }),
  texture(7, 'D32_FLOAT', { samples: 4, depthStencil: true }),
  texture(8),
].flat();
const place = (texture) => ({ texture, mip: 0, slice: 0, x: 0, y: 0 });
const rows = { buffer: 4, offset: 512, rowPitch: 256 };
/** One of each command that acts on resources. */
const FRAME = [
  clear(view(6), [0, 0, 1, 1]),
  { op: 'clearDepth', target: view(7, 'D32_FLOAT'), depth: 1, stencil: 0 },
  { op: 'write', buffer: 4, offset: 2, bytes: Uint8Array.of(1, 2, 3) },
  dispatch(11, { 'cs:t0': range(2, 24), 'cs:u0': range(4, 64, 64), 'cs:u1': srv(5) }, [2, 1, 1], {
    part: { from: 0, to: 1 },
  }),
  draw(
    10,
    { 'ps:t0': srv(5), 'ps:s0': sampler('LINEAR'), 'ps:b0': range(4, 256) },
    {
      targets: [view(6)],
      depthTarget: view(7, 'D32_FLOAT'),
      blendFactor: [1, 1, 1, 1],
      stencilReference: 1,
      vertexBuffers: [{ ...range(2, 24), stride: 8 }],
      indexBuffer: { ...range(3, 6), format: 'R16_UINT' },
    },
  ),
  { op: 'resolve', from: view(6), to: view(8) },
  { op: 'copyBuffer', from: range(2, 8), to: range(4, 8) },
  { op: 'copyTexture', from: place(8), to: rows, width: 8, height: 8 },
  { op: 'copyTexture', from: rows, to: place(5), width: 8, height: 8 },
  { op: 'copyTexture', from: place(5), to: place(8), width: 4, height: 4 },
  { op: 'copyResource', from: 8, to: TARGET },
  { op: 'clone', id: 9, from: 5 },
  { op: 'destroy', id: 9 },
  present(),
];

function numberPaths(value, path = []) {
  if (typeof value === 'number') return [path];
  if (typeof value !== 'object' || ArrayBuffer.isView(value)) return [];
  return Object.entries(value).flatMap(([key, member]) => numberPaths(member, [...path, key]));
}

test('no corrupt number in a frame makes WebGPU reject the rest', async () => {
  const { play, picture, problems, player } = await openPlayer({ races: false });
  const wild = fc.oneof(
    fc.integer({ min: -1, max: 12 }),
    fc.constantFrom(0.5, 255, 4097, 1e9, 2 ** 32 - 1, 2 ** 32, -1e9, NaN, Infinity),
  );
  const damage = fc.array(fc.tuple(fc.constantFrom(...numberPaths(FRAME)), wild), {
    minLength: 6,
    maxLength: 12,
  });
  const property = fc.asyncProperty(damage, async (changes) => {
    const frame = structuredClone(FRAME);
    for (const [path, value] of changes)
      path.slice(0, -1).reduce((parent, key) => parent[key], frame)[path.at(-1)] = value;
    player.reset();
    problems.length = 0;
    await play(texture(TARGET), SET_UP);
    const shown = await picture(frame, texture(TARGET), shade(77));
    expect(problems.filter(({ rule }) => rule === 'GPU_FAILURE')).toEqual([]);
    expect(pixel(shown, 0, 0)[0]).toBe(77);
  });
  await fc.assert(property, { seed: 1, numRuns: 300, endOnFailure: true });
});

test('500 reruns leave no buffer or texture behind', async () => {
  const device = await testDevice();
  const alive = new Set();
  const spies = ['createBuffer', 'createTexture', 'createQuerySet'].map((name) => {
    const create = device[name].bind(device);
    return vi.spyOn(device, name).mockImplementation((descriptor) => {
      const object = create(descriptor);
      const destroy = object.destroy.bind(object);
      alive.add(object);
      return Object.defineProperty(object, 'destroy', { value: () => (alive.delete(object), destroy()) });
    });
  });
  const problems = [];
  const player = new Player(device, { keep: 3, onProblem: (problem) => problems.push(problem) });
  const inspector = new Inspector(player);
  const counts = new Set();
  for (let run = 1; run <= 500; run++) {
    player.reset();
    void player.play([texture(TARGET), ...SET_UP, ...FRAME]);
    // The others are abandoned half way, as when the reader types on.
    if (run % 50 !== 0) continue;
    await player.idle();
    await inspector.drawsAt(0, 0);
    await player.idle();
    counts.add(alive.size);
  }
  player.destroy();
  for (const spy of spies) spy.mockRestore();
  expect([counts.size, alive.size, ...problems]).toEqual([1, 0]);
});

test('a bounded window of pictures is kept, and the last outlives its run', async () => {
  const { play, player } = await openPlayer({ keep: 3 });
  await play([10, 20, 30, 40].flatMap((time) => [shade(time), present(time)]));
  const levelAt = async (time) => pixel(await player.readPicture(time), 0, 0)[0];
  expect(player.keptTimes).toEqual([20, 30, 40]);
  expect([await levelAt(0), await levelAt(35), await levelAt()]).toEqual([20, 30, 40]);
  player.reset();
  expect([player.keptTimes, await levelAt()]).toEqual([[], 40]);
});

test('a swap chain of floats is shown as linear light, and one of BGRA in the right order', async () => {
  const { play, player } = await openPlayer();
  for (const [format, red] of [
    ['R16G16B16A16_FLOAT', 0.2158],
    ['B8G8R8A8_UNORM', 128 / 255],
  ]) {
    await play(texture(2, format), clear(view(2, format), [red, 0, 0, 1]), present(0, 2));
    expect(pixel(await player.readPicture(), 0, 0)).toEqual([128, 0, 0]);
  }
});

test('the last good picture stays while a shader is refused', async () => {
  const { picture, problems } = await openPlayer();
  await picture(graphics(10, PAINT), draw(10, { 'ps:b0': [1, 0, 0, 1] }));
  const shown = await picture(
    graphics(10, `${COVER}\nfloat4 ps() : SV_Target { return missing; }`),
    shade(0),
    draw(10),
  );
  expect(pixel(shown, 0, 0)).toEqual([255, 0, 0]);
  expect(problems).toMatchObject([{ rule: 'SHADER_ERROR', file: 'test.hlsl', line: 2 }]);
});

test('an endless loop in a pixel shader is reported once', async () => {
  const { picture, problems } = await openPlayer();
  await picture(
    graphics(
      10,
      `${COVER} float4 ps(Corner c) : SV_Target {\nwhile (c.uv.x > 0) c.uv.y++;\nreturn c.uv.y; }`,
    ),
    draw(10),
  );
  await picture(draw(10));
  expect(problems).toMatchObject([{ rule: 'SHADER_LOOP_LIMIT', line: 2 }]);
});

test('on a lost device, playing does nothing and reading fails', async () => {
  const device = await openDevice({ software: true });
  const player = new Player(device);
  const playing = player.play([texture(TARGET), ...SET_UP, ...FRAME]);
  device.destroy();
  await Promise.all([playing, device.lost]);
  await player.play(FRAME);
  await player.idle();
  await expect(player.readBuffer(range(4, 4))).rejects.toThrow(GpuFailure);
  player.destroy();
});
