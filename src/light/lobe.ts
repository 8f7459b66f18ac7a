// A BRDF as a shape: for one light, the distance from the origin in each direction is what a viewer there sees.
import type { Evaluate, Query } from './reference';
import { add, clamp, direction, radians, scale, steps, UP, type Vector } from './vectors';

const [FAINTEST, BRIGHTEST] = [0.02, 30];
export const [SPOKES, RINGS] = [65, 40];

export interface Lobe {
  /** Ring after ring. */
  points: Vector[];
  /** How much of each point's value is specular. */
  shares: number[];
}

/** The light is `light` degrees from the normal, on the side of -x. */
export function lobeQuery({ light, roughness, metalness }: Record<string, number>, v: Vector): Query {
  return { albedo: [0.8, 0.8, 0.8], roughness, metalness, n: UP, v, l: direction(-radians(light)) };
}

/** Logarithmic, since a peak may be thousands of times its base. */
export function lobeRadius(value: number): number {
  return clamp(Math.log1p(value / FAINTEST) / Math.log1p(BRIGHTEST / FAINTEST), 0, 1.12);
}

/** Spokes from the mirror direction down to the horizon, with their points crowded around the peak. */
function lobeDirections(light: number): Vector[] {
  const peak = direction(radians(light));
  const downhill = direction(radians(light + 90));
  return steps(0, 1, RINGS).flatMap((ring) =>
    steps(0, 2 * Math.PI, SPOKES).map((turn) => {
      const outward = add(scale(downhill, Math.cos(turn)), [0, Math.sin(turn), 0]);
      const angle = 0.995 * Math.atan2(peak[2], -outward[2]) * ring ** 2;
      return add(scale(peak, Math.cos(angle)), scale(outward, Math.sin(angle)));
    }),
  );
}

export async function measureLobe(values: Record<string, number>, evaluate: Evaluate): Promise<Lobe> {
  const directions = lobeDirections(values.light);
  const terms = await evaluate(directions.map((v) => lobeQuery(values, v)));
  return {
    points: directions.map((v, index) => scale(v, lobeRadius(terms[index].brdf[0]) || 0)),
    shares: terms.map(({ brdf, specular }) => clamp(specular[0] / brdf[0] || 0)),
  };
}
