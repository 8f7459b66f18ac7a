import { expect, test } from 'vitest';
import { WorkDigest } from '../../src/course/judge/work/digest';
import type { TraceCommand } from '../../src/d3d12/trace';
import {
  clear,
  COVER,
  draw,
  graphics,
  openPlayer,
  PAINT,
  pixel,
  present,
  RGBA,
  srv,
  TARGET,
  texture,
  view,
} from './traces';

const RECTS = [
  [1, 2, 3, 5],
  [6, 0, 8, 1],
];
const MARKED = [
  '......##',
  '........',
  '.##.....',
  '.##.....',
  '.##.....',
  '........',
  '........',
  '........',
];

/** `#` for red, `.` for blue and `?` for anything else. */
const mapOf = (picture) =>
  MARKED.map((row, y) =>
    [...row].map((_, x) => ({ '255,0,0': '#', '0,0,255': '.' })[pixel(picture, x, y).join()] ?? '?').join(''),
  );

/** Shows red where `condition` holds of `image`, and blue elsewhere. */
const showing = (type: string, condition: string, image) => [
  graphics(
    9,
    `${COVER} ${type} image : register(t0);
    float4 ps(Corner at) : SV_Target { int2 p = at.position.xy; return ${condition} ? float4(1, 0, 0, 1) : float4(0, 0, 1, 1); }`,
  ),
  draw(9, { 'ps:t0': image }),
];

test('a clear of rectangles keeps the rest, and leaves later draws their own state', async () => {
  const { picture, problems } = await openPlayer();
  const blue = draw(2, { 'ps:b0': [0, 0, 1, 1] });
  const red = { ...clear(view(TARGET), [1, 0, 0, 1]), rects: RECTS };
  expect(mapOf(await picture(clear(view(TARGET), [0, 0, 1, 1]), red))).toEqual(MARKED);
  expect(mapOf(await picture(graphics(2, PAINT), blue, red, blue))).toEqual(MARKED.map(() => '........'));
  expect(mapOf(await picture(blue, red, { ...red, rects: [] }))).toEqual(MARKED);
  expect(problems).toEqual([]);
});

test('it reaches whole numbers, a mip of each slice, and every sample', async () => {
  const { picture, problems } = await openPlayer();
  const mip = view(2, 'R32_SINT', { firstMip: 1, slices: 2, dimension: '2DARRAY' });
  const numbers = await picture(
    texture(2, 'R32_SINT', { width: 16, height: 16, mips: 2, slices: 2 }),
    { ...clear(mip, [-7, 0, 0, 0]), rects: RECTS },
    showing('Texture2DArray<int>', 'image[int3(p, 1)] == -7', { kind: 'texture', ...mip }),
  );
  const samples = await picture(
    texture(3, RGBA, { samples: 4 }),
    { ...clear(view(3), [1, 0, 0, 1]), rects: RECTS },
    showing('Texture2DMS<float4>', 'image.Load(p, 3).r == 1', srv(3, RGBA, { dimension: '2DMS' })),
  );
  expect([mapOf(numbers), mapOf(samples), problems]).toEqual([MARKED, MARKED, []]);
});

test('depth and stencil are cleared apart', async () => {
  const { picture, problems } = await openPlayer();
  const whole = { op: 'clearDepth', target: view(2, 'D24_UNORM_S8_UINT') };
  const depth = await picture(
    texture(2, 'R24G8_TYPELESS', { depthStencil: true }),
    { ...whole, depth: 1, stencil: 3 },
    { ...whole, stencil: 9, rects: RECTS },
    { ...whole, depth: 0.25, rects: RECTS },
    { ...whole, stencil: 3, rects: [[0, 6, 8, 8]] },
    showing(
      'Texture2D<float>',
      'abs(image[p] - 0.25) < 0.001 || image[p] < 0.1',
      srv(2, 'R24_UNORM_X8_TYPELESS'),
    ),
  );
  const stencil = await picture(
    showing('Texture2D<uint2>', 'any(image[p] == 9)', srv(2, 'X24_TYPELESS_G8_UINT')),
  );
  expect([mapOf(depth), mapOf(stencil), problems]).toEqual([MARKED, MARKED, []]);
});

test('the judge counts what such a clear keeps, and nothing that a whole one replaces', () => {
  const digestOf = (before: number, rects?: number[][]) => {
    const digest = new WorkDigest(false);
    const clears = [clear(view(TARGET), [before, 0, 0, 1]), { ...clear(view(TARGET), [0, 1, 0, 1]), rects }];
    for (const command of [texture(TARGET), ...clears, present()]) digest.add(command as TraceCommand);
    return digest.finish().pictures[0];
  };
  expect(digestOf(0)).toBe(digestOf(1));
  expect(
    new Set([digestOf(0), digestOf(0, RECTS), digestOf(1, RECTS), digestOf(0, RECTS.slice(1))]).size,
  ).toBe(4);
});
