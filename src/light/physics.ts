// Holds any BRDF to the three laws that a real surface obeys.
import { seeded } from '../schedule/random';
import { alphaOf, f0Of, ggx, type Evaluate, type Material, type Query } from './reference';
import { add, direction, mirror, normalize, steps, UP, type Vector } from './vectors';

export const WHITE_METAL: Omit<Material, 'roughness'> = { albedo: [1, 1, 1], metalness: 1 };

const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** What compensation adds, as a share of the specular term, where a white metal reflects `kept`. */
const restored = (f0: number, kept: number): number => f0 * (1 / kept - 1);

/** Evaluates groups of queries in one go, and gives the answers back in the same groups. */
export async function evaluateGroups(
  evaluate: Evaluate,
  groups: Query[][],
): Promise<Awaited<ReturnType<Evaluate>>[]> {
  const answers = await evaluate(groups.flat());
  let end = 0;
  return groups.map(({ length }) => answers.slice(end, (end += length)));
}

/** The integral of D·cos over the hemisphere, for each roughness. It should be 1. */
export async function facetAreas(evaluate: Evaluate, roughnesses: number[]): Promise<number[]> {
  // Even steps in log(tan θ) resolve a lobe of any width.
  const logTangents = steps(-12, 8, 161);
  const step = logTangents[1] - logTangents[0];
  const polars = logTangents.map((log) => Math.atan(Math.exp(log)));
  const facets = polars.map((polar, index) => direction(polar, 2 * Math.PI * GOLDEN_RATIO * index));
  const groups = roughnesses.map((roughness) =>
    facets.map((h) => ({ ...WHITE_METAL, roughness, n: UP, v: h, l: h })),
  );
  const weights = polars.map((polar) => 2 * Math.PI * step * (Math.sin(polar) * Math.cos(polar)) ** 2);
  return (await evaluateGroups(evaluate, groups)).map((terms) =>
    terms.reduce((sum, { D }, index) => sum + D * weights[index], 0),
  );
}

/** The BRDF at each query, with its specular part scaled to make up for lost bounces. */
async function compensatedBrdf(evaluate: Evaluate, queries: Query[]): Promise<number[][]> {
  const places = queries.map(({ roughness, v }) => ({ roughness, view: Math.acos(v[2]) }));
  const white = await furnace(evaluate, WHITE_METAL, places, 24);
  return (await evaluate(queries)).map(({ brdf, specular }, index) => {
    const { albedo, metalness } = queries[index];
    return albedo.map(
      (color, channel) =>
        brdf[channel] + specular[channel] * restored(f0Of(color, metalness), white[index].reflected),
    );
  });
}

/** The largest relative change in the BRDF when light and viewer change places. It should be 0. */
export async function reciprocityError(evaluate: Evaluate, compensated = false): Promise<number> {
  const random = seeded(2_718_281);
  const anywhere = (): Vector => direction(1.5 * random(), 2 * Math.PI * random());
  const there = Array.from({ length: 256 }, (): Query => {
    const albedo: Vector = [random(), random(), random()];
    return {
      albedo,
      roughness: 0.1 + 0.9 * random(),
      metalness: random(),
      n: UP,
      v: anywhere(),
      l: anywhere(),
    };
  });
  const back = there.map((query) => ({ ...query, v: query.l, l: query.v }));
  const both = [...there, ...back];
  const values = compensated
    ? await compensatedBrdf(evaluate, both)
    : (await evaluate(both)).map(({ brdf }) => brdf);
  const errors = there.flatMap((_, index) =>
    values[index].map((a, channel) => {
      const b = values[there.length + index][channel];
      return Math.abs(a - b) / Math.max(Math.abs(a), Math.abs(b), 1e-6);
    }),
  );
  return Math.max(...errors);
}

export interface Ray {
  l: Vector;
  /** Its share of the hemisphere, in steradians, times the cosine. */
  weight: number;
}

/** Rays for the reflection integral: `count` for the matt lobe, and as many for the GGX facets that `v` sees. */
export function raysFor(v: Vector, roughness: number, count: number): Ray[] {
  const alpha = alphaOf(roughness);
  const stretch = ([x, y, z]: Vector): Vector => [alpha * x, alpha * y, z];
  const stretched = normalize(stretch(v));
  const seenArea = 2 * (v[2] + Math.hypot(...stretch(v)));
  const rays: Ray[] = [];
  for (let index = 0; index < count; index++) {
    const [height, azimuth] = [(index + 0.5) / count, 2 * Math.PI * GOLDEN_RATIO * index];
    const cap = direction(Math.acos(height * (1 + stretched[2]) - stretched[2]), azimuth);
    const matt = direction(Math.acos(Math.sqrt(height)), azimuth);
    for (const l of [matt, mirror(v, normalize(stretch(add(cap, stretched))))]) {
      const density = l[2] / Math.PI + ggx(normalize(add(v, l))[2], alpha) / seenArea;
      if (l[2] > 0) rays.push({ l, weight: l[2] / (count * density) });
    }
  }
  return rays;
}

export interface Furnace {
  /** The share of an even light that is reflected, in the red channel. */
  reflected: number;
  /** The same, with the specular part scaled to make up for lost bounces. */
  compensated: number;
}

/** The white furnace, for each place: a roughness, and a view in radians from the normal. */
export async function furnace(
  evaluate: Evaluate,
  { albedo, metalness }: Omit<Material, 'roughness'>,
  places: { roughness: number; view: number }[],
  count = 128,
): Promise<Furnace[]> {
  const rays = places.map(({ roughness, view }) => raysFor(direction(view), roughness, count));
  const queriesOf = (material: Omit<Material, 'roughness'>): Query[][] =>
    places.map(({ roughness, view }, index) => {
      const v = direction(view);
      return rays[index].map(({ l }) => ({
        albedo: material.albedo,
        metalness: material.metalness,
        roughness,
        n: UP,
        v,
        l,
      }));
    });
  const own = await evaluateGroups(evaluate, queriesOf({ albedo, metalness }));
  const white = albedo[0] * metalness === 1 ? own : await evaluateGroups(evaluate, queriesOf(WHITE_METAL));
  return rays.map((each, place) => {
    const sum = (groups: typeof own, term: 'brdf' | 'specular'): number =>
      each.reduce((total, { weight }, index) => total + weight * groups[place][index][term][0], 0);
    const reflected = sum(own, 'brdf');
    const lost = restored(f0Of(albedo[0], metalness), sum(white, 'specular'));
    return { reflected, compensated: reflected + lost * sum(own, 'specular') };
  });
}
