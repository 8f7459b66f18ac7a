import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sliceSurface } from '../../src/light/microfacets';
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
