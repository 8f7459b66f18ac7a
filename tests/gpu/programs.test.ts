// Whole programs, from the sandbox through the model and the compiler to pixels.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { render } from '../../src/course/render';
import { BOOK_SHADERS } from '../../src/sandbox/book-shaders';
import { testDevice } from '../support/gpu';
import { pixel } from './traces';

const FOLDER = new URL('programs/', import.meta.url);
const FILES = Object.fromEntries(
  readdirSync(FOLDER).map((name) => [name, readFileSync(new URL(name, FOLDER), 'utf8')]),
);

async function run(source, inputs = {}, options = {}) {
  const program = { source, files: { ...BOOK_SHADERS, ...FILES }, inputs: { size: [96, 96], ...inputs } };
  const { findings, problems, ...rest } = await render(await testDevice(), program, options);
  return {
    ...rest,
    rules: [...findings, ...problems].map(({ rule, line, message }) => `${rule} ${line} ${message}`),
  };
}

const inWindow = (name) => FILES['window.ts'] + FILES[name];

async function colorsAt(name, ...places) {
  const { pictures, rules } = await run(inWindow(name));
  expect(rules).toEqual([]);
  return places.map(([x, y]) => pixel(pictures[0], x, y));
}

test('a triangle blends the colours of its corners', async () => {
  const [outside, top, right, left] = await colorsAt('triangle.ts', [10, 10], [48, 8], [88, 89], [7, 89]);
  expect(outside).toEqual([0, 0, 0]);
  expect(Math.min(top[0], right[1], left[2])).toBeGreaterThan(240);
});

test('a mesh is textured, lit and depth tested', async () => {
  const front = await colorsAt('mesh.ts', [15, 30], [45, 30], [15, 66], [45, 66]);
  expect(front).toEqual([
    [204, 0, 0],
    [0, 204, 0],
    [0, 0, 204],
    [204, 204, 204],
  ]);
  expect(await colorsAt('mesh.ts', [60, 30], [85, 66], [2, 48])).toEqual([
    [153, 0, 0],
    [153, 153, 153],
    [0, 0, 0],
  ]);
});

test('a resolve averages the samples along an edge', async () => {
  const [inside, edge, outside] = await colorsAt('multisampled.ts', [46, 48], [47, 48], [48, 48]);
  expect([inside[0], outside[0]]).toEqual([255, 0]);
  expect(Math.abs(edge[0] - 127.5)).toBeLessThan(1);
});

test('a cube map has its faces and mips in D3D order', async () => {
  const faces = await colorsAt(
    'cube-map.ts',
    ...[0, 1, 2, 3, 4, 5].map((face) => [16 * face + 8, 16 + 32 * (face % 3)]),
  );
  expect(faces).toEqual([0, 1, 2, 3, 4, 5].map((face) => [40 * (face + 1), 100 * (face % 3), 0]));
});

test('sprites from a geometry shader add up', async () => {
  expect(await colorsAt('sprites.ts', [20, 20], [48, 48], [76, 76], [76, 20])).toEqual([
    [255, 0, 0],
    [255, 255, 0],
    [0, 255, 0],
    [0, 0, 0],
  ]);
});

test('the CPU reads what dispatches computed, which is wrong without the barrier between them', async () => {
  const right = [0, 1, 2, 3, 4, 5, 6, 7].map((id) => 101 * id);
  expect(await run(inWindow('compute.ts'))).toMatchObject({
    status: 'ended',
    rules: [],
    outputs: [{ value: right }],
  });
  const { outputs, rules } = await run(inWindow('compute.ts'), { barrier: 0 });
  expect(outputs[0].value).not.toEqual(right);
  expect(rules).toHaveLength(1);
});

test('the stock scene equals a serial run, and an early reset visibly breaks it', async () => {
  const frames = (wait, kind) =>
    run(
      FILES['stock-scene.ts'],
      { wait, size: [160, 90] },
      { presents: 12, settings: { strategy: { kind } } },
    );
  const [reference, right, broken] = [
    await frames(1, 'serial'),
    await frames(1, 'timed'),
    await frames(0, 'timed'),
  ];
  const damage = ({ pictures }) =>
    pictures.map(
      ({ pixels }, frame) =>
        pixels.filter((level, at) => Math.abs(level - reference.pictures[frame].pixels[at]) > 24).length /
        pixels.length,
    );
  expect([right.rules, damage(right)]).toEqual([[], Array(12).fill(0)]);
  expect(broken.rules[0]).toMatch(/^COMMAND_ALLOCATOR_SYNC/);
  expect(broken.pictures).toHaveLength(12);
  expect(Math.max(...damage(broken))).toBeGreaterThan(0.02);
});
