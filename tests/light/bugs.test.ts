// Each bug of the gallery changes the picture in the way that its explanation claims.
import { beforeAll, expect, test } from 'vitest';
import { loadCell } from '../../src/cell/load';
import { textsWith } from '../../src/cell/misuse';
import { pixelsOf, stage } from './stage';

const [WIDTH, HEIGHT] = [320, 180];
const cell = loadCell('shading-bugs');
const draw = async (...misuses: string[]) =>
  pixelsOf(await stage(cell, textsWith(cell, misuses), { size: [WIDTH, HEIGHT] }));

type Pixels = number[][];
type Region = (picture: Pixels) => Pixels;

const box =
  (left: number, top: number, right: number, bottom: number): Region =>
  (picture) =>
    picture.filter((_, index) => {
      const [x, y] = [(index % WIDTH) / WIDTH, index / WIDTH / HEIGHT];
      return x >= left && x < right && y >= top && y < bottom;
    });
const everything = box(0, 0, 1, 1);
const backdrop = box(0.8, 0, 1, 0.05);
const sunlitFloor = box(0.6, 0.92, 1, 1);
const scaledBall = box(0.06, 0.25, 0.24, 0.55);
const vaseGlint = box(0.39, 0.2, 0.45, 0.3);
const steelBall = box(0.28, 0.55, 0.42, 0.7);
const redBall = box(0.56, 0.52, 0.7, 0.68);
const goldHighlight = box(0.745, 0.38, 0.775, 0.44);
const goldBall = box(0.76, 0.3, 0.88, 0.55);
const goldInShadow = box(0.905, 0.42, 0.92, 0.52);
const goldAtDusk = box(0.875, 0.36, 0.895, 0.46);

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const brightness = (pixels: Pixels) => mean(pixels.flat());
const saturation = (pixels: Pixels) =>
  mean(pixels.map((pixel) => 1 - Math.min(...pixel) / Math.max(1, ...pixel)));
/** How white the whitest pixel is. */
const glint = (pixels: Pixels) => Math.max(...pixels.map((pixel) => Math.min(...pixel)));

type Claim = [measure: (pixels: Pixels) => number, where: Region, least: number, most: number];
const falls = (measure: Claim[0], where: Region, to = 0.9): Claim => [measure, where, 0, to];
const rises = (measure: Claim[0], where: Region, to = 1.1): Claim => [measure, where, to, Infinity];
const stays = (measure: Claim[0], where: Region): Claim => [measure, where, 0.97, 1.03];

const CLAIMS: Record<string, Claim[]> = {
  'cosine-twice': [falls(brightness, sunlitFloor, 0.8), stays(brightness, goldInShadow)],
  'no-geometry': [rises(brightness, goldAtDusk), stays(brightness, goldHighlight)],
  'scalar-f0': [falls(saturation, goldBall, 0.4), stays(brightness, sunlitFloor)],
  'gamma-twice': [rises(brightness, backdrop, 1.5), falls(saturation, everything, 0.75)],
  'gamma-never': [falls(brightness, backdrop, 0.4), falls(brightness, everything, 0.5)],
  'albedo-not-decoded': [
    rises(brightness, scaledBall, 1.3),
    falls(saturation, redBall),
    stays(brightness, backdrop),
  ],
  'roughness-decoded': [falls(brightness, goldBall), falls(brightness, vaseGlint)],
  'unguarded-denominator': [falls(brightness, goldInShadow, 0.01), stays(brightness, sunlitFloor)],
  'large-epsilon': [
    ...[vaseGlint, steelBall, redBall].map((where) => falls(glint, where, 0.6)),
    stays(glint, goldHighlight),
  ],
  'zero-roughness': [falls(glint, steelBall, 0.6), stays(glint, vaseGlint), stays(glint, redBall)],
  'occluded-sun': [falls(brightness, scaledBall), stays(brightness, goldInShadow)],
  'short-normals': [falls(glint, redBall, 0.75), stays(glint, vaseGlint)],
};

let right: Pixels;
beforeAll(async () => void (right = await draw()));

test.each(cell.misuses.map(({ id }) => id))('%s', async (id) => {
  const wrong = await draw(id);
  for (const [index, [measure, where, least, most]] of CLAIMS[id].entries()) {
    const ratio = measure(where(wrong)) / measure(where(right));
    expect.soft(ratio, `claim ${index}, of ${measure.name}`).toBeGreaterThanOrEqual(least);
    expect.soft(ratio, `claim ${index}, of ${measure.name}`).toBeLessThanOrEqual(most);
  }
});
