import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FORMATS } from '../../src/d3d12/formats';
import {
  buffer,
  clear,
  COVER,
  draw,
  graphics,
  openPlayer,
  pixel,
  range,
  RGBA,
  srv,
  TARGET,
  texture,
  view,
} from './traces';

const counting = (size) => Uint8Array.from({ length: size }, (_, index) => (index * 7 + (index >> 8)) % 251);
const at = (texture, rest = {}) => ({ texture, mip: 0, slice: 0, x: 0, y: 0, ...rest });
const copy = (from, to, width = 8, height = 8) => ({ op: 'copyTexture', from, to, width, height });

test('writes and copies at any alignment do what memmove does, in order', async () => {
  const { play, read, problems } = await openPlayer();
  const [id, offset] = [fc.constantFrom(2, 3), fc.nat(40)];
  const step = fc.record({
    from: fc.option(id),
    source: offset,
    to: id,
    destination: offset,
    data: fc.uint8Array({ maxLength: 21 }),
  });
  const property = fc.asyncProperty(fc.array(step, { maxLength: 12 }), async (steps) => {
    const memory = { 2: counting(61), 3: new Uint8Array(61) };
    const trace = [...buffer(2, counting(61)), ...buffer(3, 61)];
    for (const { from, source, to, destination, data } of steps) {
      memory[to].set(from ? memory[from].slice(source, source + data.length) : data, destination);
      trace.push(
        from
          ? {
              op: 'copyBuffer',
              from: range(from, data.length, source),
              to: range(to, data.length, destination),
            }
          : { op: 'write', buffer: to, offset: destination, bytes: data },
      );
    }
    await play(trace);
    for (const id of [2, 3]) expect(await read(id, Uint8Array, 61)).toEqual([...memory[id]]);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
  expect(problems).toEqual([]);
});

test.each([256, 32, 36])('an upload follows a row pitch of %i', async (rowPitch) => {
  const { picture, problems } = await openPlayer();
  const data = counting(4096);
  const shown = await picture(
    buffer(2, data),
    copy({ buffer: 2, offset: 512, rowPitch }, at(TARGET, { x: 2, y: 1 }), 4, 5),
  );
  const start = 512 + 4 * rowPitch + 3 * 4;
  expect([pixel(shown, 5, 5), pixel(shown, 6, 5)]).toEqual([[...data.subarray(start, start + 3)], [0, 0, 0]]);
  expect(problems).toEqual([]);
});

test.each(FORMATS.filter(({ name }) => !/^D\d|24/.test(name)))(
  'the bytes of $name survive a mip of a slice and a copy of the resource',
  async ({ name, bytes, block }) => {
    const { play, read, problems, player } = await openPlayer();
    const place = { mip: 1, slice: 1 };
    const shape = { mips: 3, slices: 2 };
    await play(
      buffer(2, counting(1024)),
      buffer(3, 1024),
      texture(4, name, shape),
      texture(5, name, shape),
      copy({ buffer: 2, offset: 0, rowPitch: 256 }, at(4, place), 4, 4),
      { op: 'copyResource', from: 4, to: 5 },
      copy(at(5, place), { buffer: 3, offset: 0, rowPitch: 256 }, 4, 4),
    );
    const lacksTier1 = /16_[US]NORM/.test(name) && !player.device.features.has('texture-formats-tier1');
    if (lacksTier1 || name.startsWith('R32G32B32_')) return expect(problems[0].message).toContain(name);
    const rowBytes = (4 / block) * bytes;
    expect(problems).toEqual([]);
    expect(await read(3, Uint8Array, rowBytes + 1)).toEqual([...counting(rowBytes), 0]);
  },
);

test('a depth buffer is read back', async () => {
  const { play, read } = await openPlayer();
  await play(
    texture(2, 'D32_FLOAT', { depthStencil: true }),
    buffer(3, 2048),
    { op: 'clearDepth', target: view(2, 'D32_FLOAT'), depth: 0.25 },
    copy(at(2), { buffer: 3, offset: 0, rowPitch: 256 }),
  );
  expect(await read(3, Float32Array, 2)).toEqual([0.25, 0.25]);
});

test('a typeless texture is read through a view of another type', async () => {
  const { picture, problems } = await openPlayer();
  const text = `${COVER} Texture2D<uint4> t : register(t0); float4 ps() : SV_Target { return t.Load(0) / 255.0; }`;
  const shown = await picture(
    graphics(10, text),
    texture(2, 'R8G8B8A8_TYPELESS'),
    clear(view(2), [0.2, 0.4, 0.6, 1]),
    draw(10, { 'ps:t0': srv(2, 'R8G8B8A8_UINT') }),
  );
  expect(pixel(shown, 0, 0)).toEqual([51, 102, 153]);
  expect(problems).toEqual([]);
});

test('a clone keeps the stale version', async () => {
  const { picture } = await openPlayer();
  const shown = await picture(
    texture(2),
    clear(view(2), [1, 0, 0, 1]),
    { op: 'clone', id: 3, from: 2 },
    clear(view(2), [0, 1, 0, 1]),
    copy(at(3), at(TARGET), 4),
    copy(at(2), at(TARGET, { x: 4 }), 4),
    { op: 'destroy', id: 3 },
  );
  expect([pixel(shown, 0, 0), pixel(shown, 4, 0)]).toEqual([
    [255, 0, 0],
    [0, 255, 0],
  ]);
});

test('a format that WebGPU lacks is refused by name', async () => {
  const { play, problems } = await openPlayer();
  await play(texture(2, 'B5G6R5_UNORM'), texture(3, RGBA, { width: 1 << 20 }));
  expect(problems.map(({ rule, message }) => `${rule} ${message}`)).toEqual([
    expect.stringMatching(/ADAPTER_LIMIT .*B5G6R5_UNORM/),
    expect.stringMatching(/ADAPTER_LIMIT .*maxTextureDimension2D/),
  ]);
});
