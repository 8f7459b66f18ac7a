import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { followRay, hiddenFrom, outlineOf, sliceSurface } from '../../src/light/microfacets';
import { radians } from '../../src/light/vectors';

const slice = (roughness: number, degrees: number) => sliceSurface(roughness, radians(degrees), 44, 22);

test('a smooth surface is a mirror', () => {
  const { bounces, masked, shadowed } = slice(0, 40);
  expect([masked, shadowed]).toEqual([0, 0]);
  for (const { out } of bounces) expect(Math.atan2(...out)).toBeCloseTo(radians(40));
});

test('roughness masks more rays, and a low light casts more shadow', () => {
  expect(slice(0.9, 30).masked).toBeGreaterThan(slice(0.4, 30).masked);
  expect(slice(0.7, 0).shadowed).toBe(0);
  expect(slice(0.7, 80).shadowed).toBeGreaterThan(slice(0.7, 50).shadowed);
});

test('every ray lands, never in a shadow, and leaves as a unit vector', () =>
  fc.assert(
    fc.property(fc.integer({ min: 5, max: 100 }), fc.integer({ min: 0, max: 85 }), (percent, degrees) => {
      const { bounces, shadows } = slice(percent / 100, degrees);
      for (const { hit, out } of bounces) {
        const x = ((hit[0] % 44) + 44) % 44;
        expect(shadows.filter(([from, to]) => from[0] + 1e-6 < x && x < to[0] - 1e-6)).toEqual([]);
        expect(Math.hypot(...out)).toBeCloseTo(1);
      }
    }),
    { seed: 1, numRuns: 60 },
  ));

test('a point is hidden, from either side, just if a corner stands in the way', () =>
  fc.assert(
    fc.property(fc.integer({ min: -85, max: 85 }), fc.nat(439), (degrees, place) => {
      const [outline, angle, x] = [outlineOf(0.8, 44), radians(degrees), (place + 0.5) / 10];
      const [[left, from], [, to]] = outline.slice(Math.floor(x));
      const y = from + (x - left) * (to - from);
      const inTheWay = [-44, 0, 44].some((shift) =>
        outline.some(([cornerX, cornerY]) => {
          const ahead = (cornerX + shift - x) / Math.tan(angle);
          return ahead > 0 && cornerY > y + ahead;
        }),
      );
      expect(hiddenFrom(outline, angle).some(([a, b]) => a[0] < x && x < b[0])).toBe(inTheWay);
    }),
    { seed: 1, numRuns: 200 },
  ));

test('a ray that is followed leaves upwards, and only a rough surface makes it bounce again', () => {
  const paths = (roughness: number) =>
    Array.from({ length: 44 }, (_, facet) => followRay(outlineOf(roughness, 44), facet + 0.5));
  for (const path of paths(1)) expect(path.at(-1)!.out[1]).toBeGreaterThan(0);
  expect(paths(1).some(({ length }) => length > 1)).toBe(true);
  expect(paths(0.2).some(({ length }) => length > 1)).toBe(false);
});
