import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { brings, leaves } from '../../src/course/judge/work/deliveries';
import { WorkDigest } from '../../src/course/judge/work/digest';
import { hash } from '../../src/course/judge/work/hash';
import { known, Memory, outputOf } from '../../src/course/judge/work/memory';

const RGBA = 'R8G8B8A8_UNORM';
const counting = (length, from = 1) => Uint8Array.from({ length }, (_, index) => from + index);
const buffer = (id, size = 4096, more = {}) => ({ op: 'createBuffer', id, name: `b${id}`, size, ...more });
const texture = (id, more = {}) => ({
  op: 'createTexture',
  ...{ id, name: `t${id}`, format: RGBA, width: 4, height: 3, slices: 1, mips: 1, samples: 1, ...more },
});
const view = (id, format = RGBA) => ({
  ...{ texture: id, format, dimension: '2D', firstMip: 0, mips: 1, firstSlice: 0, slices: 1 },
});
const write = (id, offset, bytes) => ({
  op: 'write',
  buffer: id,
  offset,
  bytes: new Uint8Array(bytes.buffer),
});
const copy = (from, at, to, offset, size, frame = 1) => ({
  op: 'copyBuffer',
  from: { buffer: from, offset: at, size },
  to: { buffer: to, offset, size },
  origin: { queue: 'DIRECT', frame },
});
const present = (id) => ({ op: 'present', texture: id, frame: 1, time: 0 });

function workOf(commands, anyOrder = false) {
  const digest = new WorkDigest(anyOrder);
  for (const command of commands) digest.add(command);
  const { pictures, jobs, results } = digest.finish();
  return { pictures, jobs, results };
}

describe('a draw', () => {
  const shader = { file: 'a.hlsl', files: { 'a.hlsl': '' }, entry: 'main', stage: 'vs' };
  const pipeline = { vs: shader, inputLayout: [{ slot: 0, perInstance: false }] };
  const constants = (bound) => [{ stage: 'vs', registerClass: 'b', register: 0, space: 0, bound }];
  const draw = {
    op: 'draw',
    pipeline: 9,
    targets: [view(1)],
    depthTarget: view(2, 'D32_FLOAT'),
    topology: 'TRIANGLELIST',
    vertexBuffers: [{ buffer: 3, offset: 0, size: 64, stride: 8 }],
    indexBuffer: { buffer: 4, offset: 0, size: 12, format: 'R16_UINT' },
    bindings: constants({ kind: 'constants', bytes: counting(4) }),
    ...{ count: 3, first: 0, baseVertex: 0, instances: 1, firstInstance: 0, line: 1 },
  };
  const scene = (changes = {}, before = [], depth = 1) =>
    workOf([
      ...[texture(1), texture(2, { format: 'D32_FLOAT' }), buffer(3), buffer(4), buffer(5)],
      { op: 'createPipeline', id: 9, name: '', pipeline },
      write(3, 0, counting(64)),
      write(4, 0, Uint16Array.of(2, 0, 1)),
      { op: 'clearDepth', target: view(2, 'D32_FLOAT'), depth },
      ...before,
      { ...draw, ...changes },
      present(1),
    ]);

  test.each([
    ['stride', { vertexBuffers: [{ ...draw.vertexBuffers[0], stride: 12 }] }],
    ['index format', { indexBuffer: { ...draw.indexBuffer, format: 'R32_UINT' } }],
    ['view format', { targets: [view(1, `${RGBA}_SRGB`)] }],
    ['base vertex', { baseVertex: 1 }],
    ['first index', { first: 1 }],
    ['constant', { bindings: constants({ kind: 'constants', bytes: counting(4, 2) }) }],
    ['field that is yet to be invented', { shadingRate: 2 }],
    ['field of a view that is yet to be invented', { targets: [{ ...view(1), plane: 1 }] }],
  ])('with another %s makes another picture', (_, changes) => {
    expect(scene(changes).pictures).not.toEqual(scene().pictures);
  });

  test('over another depth makes another picture', () => {
    expect(scene({}, [], 0.5).pictures).not.toEqual(scene().pictures);
  });

  test.each([
    ['another line', { line: 7 }, []],
    [
      'wider indices',
      { indexBuffer: { ...draw.indexBuffer, format: 'R32_UINT' } },
      [write(4, 0, Uint32Array.of(2, 0, 1))],
    ],
    [
      'vertices further on in a ring',
      { baseVertex: 10, vertexBuffers: [{ buffer: 5, offset: 0, size: 999, stride: 8 }] },
      [write(5, 80, counting(99))],
    ],
    [
      'vertices that were copied',
      { vertexBuffers: [{ buffer: 5, offset: 16, size: 64, stride: 8 }] },
      [copy(3, 0, 5, 16, 64)],
    ],
    [
      'constants that were copied',
      {
        bindings: constants({
          kind: 'constants',
          bytes: Uint8Array.of(1, 2, 3, 4, 0, 0),
          source: { buffer: 5, offset: 0, size: 6 },
        }),
      },
      [copy(3, 0, 5, 0, 4)],
    ],
  ])('with %s is the same work', (_, changes, before) => {
    expect(scene(changes, before)).toEqual(scene());
  });
});

test('a texture is the same whether it is copied whole, row by row, or through another', () => {
  const rows = (to, y, height, offset, rowPitch) => ({
    op: 'copyTexture',
    from: { buffer: 2, offset, rowPitch },
    to: { texture: to, mip: 0, slice: 0, x: 0, y },
    ...{ width: 4, height },
  });
  const staged = (pitch) => [0, 1, 2].map((row) => write(2, row * pitch, counting(16, 16 * row)));
  const shown = (...commands) => workOf([texture(1), buffer(2), texture(3), ...commands, present(1)]);
  const whole = shown(...staged(256), rows(1, 0, 3, 0, 256));
  expect(shown(...staged(512), ...[2, 0, 1].map((y) => rows(1, y, 1, 512 * y, 256)))).toEqual(whole);
  expect(shown(...staged(256), rows(3, 0, 3, 0, 256), { op: 'copyResource', from: 3, to: 1 })).toEqual(whole);
  expect(shown(...staged(16), rows(1, 0, 3, 0, 256))).not.toEqual(whole);
});

describe('a copy that nothing reads', () => {
  const results = (commands, readback = false) =>
    workOf([buffer(1), buffer(2, 64, { readback }), write(1, 0, counting(64)), ...commands]).results;
  const intended = [copy(1, 0, 2, 0, 8), copy(1, 8, 2, 0, 8, 2)];

  test('counts in each frame, by its bytes and its place', () => {
    expect(results(intended)).toMatchObject([{ length: 2 }]);
    expect(results([copy(1, 16, 2, 0, 8), intended[1]])).not.toEqual(results(intended));
    expect(results([intended[0], copy(1, 8, 2, 16, 8, 2)])).not.toEqual(results(intended));
  });

  test('may be made in pieces, and may land anywhere in a readback buffer', () => {
    expect(results([copy(1, 4, 2, 4, 4), copy(1, 0, 2, 0, 4), intended[1]])).toEqual(results(intended));
    expect(results([intended[0], copy(1, 8, 2, 16, 8, 2)], true)).toEqual(results(intended, true));
  });
});

test('copies are matched in order, and not where they go on to be spoilt', () => {
  const [a, b] = [new Memory(1), new Memory(1)];
  const delivered = (text, destination = a) =>
    [...text].map((digest) => ({ destination, digest, fate: 'overwritten' }));
  const matches = (deliveries) => brings(deliveries, [['1', '2']]);
  expect(
    [
      delivered('012'),
      [...delivered('1'), ...delivered('2', b)],
      [...delivered('12'), ...delivered('x', b)],
    ].map(matches),
  ).not.toContain(false);
  expect(['21', '1', '1x2', '123'].map((text) => matches(delivered(text)))).not.toContain(true);
});

test('copies that are meant to last cannot all go to one buffer', () => {
  const deliveriesTo = (second) => {
    const digest = new WorkDigest(false);
    const commands = [
      buffer(1),
      buffer(2),
      buffer(3),
      write(1, 0, counting(64)),
      copy(1, 0, 2, 0, 8),
      copy(1, 8, second, 0, 8, 2),
    ];
    for (const command of commands) digest.add(command);
    return digest.finish().deliveries;
  };
  const lasting = deliveriesTo(3).map(({ digest }) => digest);
  expect([leaves(deliveriesTo(3), lasting), leaves(deliveriesTo(2), lasting)]).toEqual([true, false]);
});

test('memory holds what a list of its bytes would, however it is written and copied', async () => {
  const SIZE = 24;
  const place = fc.nat(SIZE - 1);
  const step = fc.record({
    kind: fc.constantFrom('bytes', 'output', 'copy'),
    from: place,
    to: place,
    size: place,
    seed: fc.nat(3),
  });
  const property = fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
    const [memory, rebuilt] = [new Memory(SIZE), new Memory(SIZE)];
    const plain = Array.from({ length: SIZE }, () => known(Uint8Array.of(0)));
    for (const { kind, from, to, size: most, seed } of steps) {
      const size = Math.min(most, SIZE - Math.max(from, to));
      const contents = {
        bytes: known(counting(size, seed)),
        output: outputOf(seed, size),
        copy: memory.read(from, size),
      }[kind];
      const each = Array.from({ length: size }, (_, at) => {
        if (kind === 'output')
          return { bytes: new Uint8Array(), spans: [{ from: 0, to: 1, work: seed, at }] };
        return kind === 'copy' ? plain[from + at] : known(Uint8Array.of(seed + at));
      });
      memory.write(to, size, contents);
      plain.splice(to, size, ...each);
    }
    plain.forEach((contents, at) => rebuilt.write(at, 1, contents));
    expect(memory.digest()).toBe(rebuilt.digest());
  });
  await fc.assert(property, { seed: 15, numRuns: 300 });
});

test('the hash tells small values apart, in any order of their fields', () => {
  const values = Array.from({ length: 20_000 }, (_, n) => ({ a: n % 141, b: [Math.floor(n / 141)] }));
  expect(new Set(values.map((value) => hash(value))).size).toBe(values.length);
  expect(hash({ a: 1, b: 'x', c: undefined })).toBe(hash({ b: 'x', a: 1 }));
});
