import { expect, test } from 'vitest';
import { clusters, FLOATS_PER_BODY, galaxies } from '../../src/n-body/bodies';
import { exactPull } from '../../src/n-body/forces';
import { drift } from '../../src/n-body/integrators';

const worst = (integrator, quantity, timeStep = 0.1, softening = 40) =>
  Math.max(...drift(integrator, timeStep, softening).map((reading) => reading[quantity]));

test('the reference follows the inverse-square law', () => {
  const bodies = [0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 4, 0, 0, 0, 0, 0];
  expect(exactPull(bodies, 0, { mass: 125, softening: 0 })).toEqual({ acceleration: [0, 3, 4], sizes: 5 });
});

test("the clusters are the sample's: balls of radius 400, 400 apart, passing at 20 each way", () => {
  const bodies = clusters(10_000);
  const radii = Array.from({ length: 10_000 }, (_, index) => {
    const [x, y, z, , ...velocity] = bodies.subarray(index * FLOATS_PER_BODY, index * FLOATS_PER_BODY + 7);
    const side = index % 2 ? -1 : 1;
    expect(velocity).toEqual([0, 0, -20 * side]);
    return Math.hypot(x - 200 * side, y, z);
  });
  expect(Math.max(...radii)).toBeCloseTo(400, 0);
  expect(radii.filter((radius) => radius < 200).length / 10_000).toBeCloseTo(1 / 8, 1);
});

test.each([clusters, galaxies])('a smaller start is a prefix of a larger one', (start) => {
  expect(start(500).subarray(0, 100 * FLOATS_PER_BODY)).toEqual(start(100));
  expect(start(500).every(Number.isFinite)).toBe(true);
});

test('energy drifts as the chapter says', () => {
  expect(worst('explicit', 'energy')).toBeCloseTo(0.25, 1);
  expect(Math.log10(worst('semiImplicit', 'energy'))).toBeCloseTo(-2, 0);
  expect(Math.log10(worst('leapfrog', 'energy'))).toBeCloseTo(-4, 0);
  expect(worst('semiImplicit', 'energy', 0.2) / worst('semiImplicit', 'energy')).toBeCloseTo(2, 0);
  expect(worst('leapfrog', 'energy', 0.2) / worst('leapfrog', 'energy')).toBeCloseTo(4, 0);
  expect(worst('leapfrog', 'energy', 0.1, 2)).toBeGreaterThan(0.25);
});

test('only the update in place loses momentum', () => {
  for (const integrator of ['explicit', 'semiImplicit', 'leapfrog'])
    expect(worst(integrator, 'momentum')).toBeLessThan(1e-6);
  expect(worst('inPlace', 'momentum')).toBeGreaterThan(0.01);
});
