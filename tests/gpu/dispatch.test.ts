import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { runCompute } from '../../src/gpu/compute';
import { takeBox } from '../../src/gpu/dispatch';
import { timeCompute } from '../../src/gpu/timing';
import { testDevice } from '../support/gpu';
import {
  buffer,
  compute,
  COVER,
  dispatch,
  draw,
  graphics,
  openPlayer,
  pixel,
  range,
  srv,
  texture,
} from './traces';

const shader = (text) => ({ file: 'test.hlsl', files: { 'test.hlsl': text }, entry: 'cs' });
const MARK = `RWStructuredBuffer<uint> marks : register(u0);
[numthreads(1, 1, 1)] void cs(uint3 group : SV_GroupID) { marks[group.x] += group.x + 1; }`;
const reverse = (barrier) => `RWStructuredBuffer<uint> data : register(u0);
groupshared uint tile[4];
[numthreads(4, 1, 1)] void cs(uint id : SV_GroupIndex) {
  tile[id] = id;
  ${barrier}
  data[id] = tile[3 - id];
}`;

test('boxes cover a dispatch once, within both limits', () => {
  const side = fc.integer({ min: 1, max: 9 });
  const property = fc.property(
    fc.tuple(side, side, side),
    fc.integer({ min: 1, max: 99 }),
    side,
    (size, most, longest) => {
      const groups = [];
      for (const boxes = [{ from: [0, 0, 0], size: [...size] }]; boxes.length > 0;) {
        const {
          from,
          size: [w, h, d],
        } = takeBox(boxes, most, longest);
        expect(w * h * d <= most && Math.max(w, h, d) <= longest).toBe(true);
        for (let i = 0; i < w * h * d; i++)
          groups.push(
            `${from[0] + (i % w)} ${from[1] + (Math.floor(i / w) % h)} ${from[2] + Math.floor(i / w / h)}`,
          );
      }
      expect([groups.length, new Set(groups).size]).toEqual(Array(2).fill(size[0] * size[1] * size[2]));
    },
  );
  return fc.assert(property, { seed: 1 });
});

test('a part runs only its groups, with their own IDs', async () => {
  const { play, read } = await openPlayer();
  await play(
    compute(10, MARK),
    buffer(2, 20),
    dispatch(10, { 'cs:u0': range(2, 20) }, [5, 1, 1], { part: { from: 2, to: 4 } }),
  );
  expect(await read(2, Uint32Array, 5)).toEqual([0, 0, 3, 4, 0]);
});

test('a job may have more groups than one dispatch', async () => {
  const { buffers } = await runCompute(await testDevice(), {
    shader: shader(MARK),
    threads: 70_000,
    buffers: { marks: 70_000 },
  });
  expect(new Uint32Array(buffers.marks).findIndex((mark, index) => mark !== index + 1)).toBe(-1);
});

test.each([
  [true, [2, 3, 0]],
  [false, [2, 3, 4]],
])('views of one buffer, checked %s', async (checked, copied) => {
  const { play, read, problems } = await openPlayer();
  const text = `StructuredBuffer<float> from : register(t0); RWStructuredBuffer<float> to : register(u0);
    [numthreads(3, 1, 1)] void cs(uint id : SV_GroupIndex) { to[id] = from[id]; }`;
  await play(
    compute(10, text),
    buffer(2, [1, 2, 3, 4, 9, 9, 9]),
    dispatch(10, { 'cs:t0': range(2, 8, 4, checked), 'cs:u0': range(2, 12, 16) }),
  );
  expect(await read(2, Float32Array, 7)).toEqual([1, 2, 3, 4, ...copied]);
  expect(problems).toEqual([]);
});

test.each(['R8G8B8A8_UNORM', 'R16G16_FLOAT', 'R16G16B16A16_FLOAT', 'R11G11B10_FLOAT', 'R32_FLOAT'])(
  'a kernel reads and writes a %s texture',
  async (format) => {
    const { picture, problems } = await openPlayer();
    const add = `RWTexture2D<float4> u : register(u0); [numthreads(8, 8, 1)] void cs(uint2 id : SV_DispatchThreadID) { u[id] += id.x / 8.0; }`;
    const show = `${COVER} Texture2D t : register(t0); float4 ps(Corner c) : SV_Target { return t[c.position.xy]; }`;
    const run = dispatch(10, { 'cs:u0': srv(2, format) });
    const shown = await picture(
      compute(10, add),
      graphics(11, show),
      texture(2, format, { unorderedAccess: true }),
      run,
      run,
      draw(11, { 'ps:t0': srv(2, format) }),
    );
    expect(Math.abs(pixel(shown, 3, 5)[0] - 191)).toBeLessThanOrEqual(1);
    expect(problems).toEqual([]);
  },
);

test('constants are packed by name, and later passes share the buffers', async () => {
  const text = `cbuffer C { int offset; float3 scale; float2 list[2]; }; RWStructuredBuffer<float> results;
    [numthreads(1, 1, 1)] void cs() { results[0] += offset + scale.z * list[1].y; }`;
  const pass = {
    shader: shader(text),
    threads: 1,
    constants: { offset: -2, scale: [0, 0, 10], list: [1, 2, 3, 4] },
  };
  const { buffers, problems } = await runCompute(await testDevice(), {
    ...pass,
    buffers: { results: Float32Array.of(100) },
    after: [pass],
  });
  expect([...new Float32Array(buffers.results), ...problems]).toEqual([176]);
});

test('a missing group barrier is reported at its two lines', async () => {
  const run = async (barrier) =>
    runCompute(await testDevice(), { shader: shader(reverse(barrier)), threads: 4, buffers: { data: 4 } });
  expect((await run('')).problems).toMatchObject([{ rule: 'GROUP_RACE', line: 4, related: [{ line: 6 }] }]);
  const { buffers, problems } = await run('GroupMemoryBarrierWithGroupSync();');
  expect([...new Uint32Array(buffers.data), ...problems]).toEqual([3, 2, 1, 0]);
});

test('a barrier that not all threads reach is an error at its line', async () => {
  const job = {
    shader: shader(reverse('if (id > 1) GroupMemoryBarrierWithGroupSync();')),
    threads: 4,
    buffers: { data: 4 },
  };
  expect((await runCompute(await testDevice(), job)).problems).toMatchObject([
    { rule: 'SHADER_ERROR', line: 5 },
  ]);
});

test('an endless loop in a large dispatch is cut short and reported', async () => {
  const text = `RWStructuredBuffer<uint> data;\n[numthreads(64, 1, 1)] void cs() {\nwhile (data[1] == 0) data[0]++;\n}`;
  const { problems } = await runCompute(await testDevice(), {
    shader: shader(text),
    threads: 64_000,
    buffers: { data: 2 },
  });
  expect(problems).toMatchObject([{ rule: 'SHADER_LOOP_LIMIT', file: 'test.hlsl', line: 3 }]);
});

test.each([
  [900, []],
  [1100, ['SHADER_LOOP_LIMIT']],
])('%i iterations under a limit of 1,000', async (count, rules) => {
  const text = `RWStructuredBuffer<uint> data; [numthreads(1, 1, 1)] void cs() { while (data[0] < ${count}) data[0]++; }`;
  const { problems } = await runCompute(await testDevice(), {
    shader: shader(text),
    threads: 1,
    buffers: { data: 1 },
    loopLimit: 1000,
  });
  expect(problems.map(({ rule }) => rule)).toEqual(rules);
});

test('a job is timed by timestamp queries, unless it is wrong', async () => {
  const time = async (text) =>
    timeCompute(
      await testDevice(),
      { shader: shader(text), threads: 1000, buffers: { marks: 1000 } },
      { budgetMs: 10 },
    );
  const { ms, ...rest } = await time(MARK);
  expect(rest).toEqual({ clock: 'gpu', problems: [] });
  expect(ms > 0 && Number.isFinite(ms)).toBe(true);
  expect(await time('nonsense')).toMatchObject({ ms: NaN, problems: [{ rule: 'SHADER_ERROR' }] });
});
