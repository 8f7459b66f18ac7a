// A slice through a rough surface, and the fate of parallel rays that fall on it. y is up.
import { seeded } from '../schedule/random';
import { steps } from './vectors';

export type Point = [x: number, y: number];

interface Bounce {
  /** Where the ray meets the surface. */
  hit: Point;
  /** The direction in which it leaves. */
  out: Point;
  /** Where another facet stops it, if one does. */
  blocked?: Point;
}

export interface Slice {
  /** The facets' corners, one unit apart. */
  outline: Point[];
  /** Stretches of the outline that the light cannot reach. */
  shadows: [Point, Point][];
  bounces: Bounce[];
  /** The share of the surface's width that lies in shadow. */
  shadowed: number;
  /** The share of the light whose reflection is blocked. */
  masked: number;
}

/** Slopes at even quantiles of GGX for α = 1, shuffled so that the surface keeps returning to its level. */
function unitHeights(facets: number): number[] {
  const random = seeded(31_415_926);
  const slopes = steps(1 / facets - 1, 1 - 1 / facets, facets).map((u) => u / Math.sqrt(1 - u * u));
  const heights = [0];
  while (slopes.length > 0) {
    const level = heights.at(-1)!;
    const [a, b] = [random(), random()].map((u) => Math.floor(u * slopes.length));
    const pick = Math.abs(level + slopes[a]) < Math.abs(level + slopes[b]) ? a : b;
    heights.push(level + slopes.splice(pick, 1)[0]);
  }
  return heights;
}

/** The first facet that a ray enters from above. The surface repeats to either side. */
function trace(heights: number[], [x, y]: Point, [dx, dy]: Point): { at: Point; slope: number } | undefined {
  const facets = heights.length - 1;
  for (let step = 0; step < facets; step++) {
    const left = Math.floor(x) + step * Math.sign(dx);
    const index = ((left % facets) + facets) % facets;
    const slope = heights[index + 1] - heights[index];
    const closing = slope * dx - dy;
    const distance = (y - heights[index] - slope * (x - left)) / closing;
    const at: Point = [x + distance * dx, y + distance * dy];
    if (closing > 0 && distance > 1e-9 && at[0] >= left && at[0] <= left + 1) return { at, slope };
  }
  return undefined;
}

function bounce(heights: number[], start: Point, ray: Point): Bounce {
  const { at, slope } = trace(heights, start, ray)!;
  const push = (2 * (slope * ray[0] - ray[1])) / (1 + slope * slope);
  const out: Point = [ray[0] - push * slope, ray[1] + push];
  return { hit: at, out, blocked: trace(heights, at, out)?.at };
}

function shadowsOf(outline: Point[], [dx, dy]: Point): [Point, Point][] {
  // How far a point stands out across the beam: it is lit if nothing to its left stands out further.
  const across = ([x, y]: Point): number => y * dx - x * dy;
  const facets = outline.length - 1;
  let horizon = Math.max(...outline.map(([x, y]) => across([x - facets, y])));
  return outline.slice(1).flatMap((to, index): [Point, Point][] => {
    const from = outline[index];
    horizon = Math.max(horizon, across(from));
    const dark = across(to) <= horizon ? 1 : (horizon - across(from)) / (across(to) - across(from));
    return dark > 0 ? [[from, [from[0] + dark, from[1] + dark * (to[1] - from[1])]]] : [];
  });
}

/** The facets' corners, one unit apart. */
export function outlineOf(roughness: number, facets: number): Point[] {
  return unitHeights(facets).map((height, x) => [x, height * roughness ** 2]);
}

/** The stretches that cannot be seen from `angle` radians clockwise of the normal, each from left to right. */
export function hiddenFrom(outline: Point[], angle: number): [Point, Point][] {
  if (angle > 0) {
    const flip = (points: Point[]): Point[] =>
      points.map(([x, y]): Point => [outline.length - 1 - x, y]).reverse();
    return hiddenFrom(flip(outline), -angle)
      .map((ends) => flip(ends) as [Point, Point])
      .reverse();
  }
  const stretches: [Point, Point][] = [];
  for (const [from, to] of shadowsOf(outline, [-Math.sin(angle), -Math.cos(angle)])) {
    const last = stretches.at(-1);
    if (last?.[1][0] === from[0]) last[1] = to;
    else stretches.push([from, to]);
  }
  return stretches;
}

/** A ray that comes straight down at `x`, through each facet that it meets until it gets out. */
export function followRay(outline: Point[], x: number): Bounce[] {
  const heights = outline.map(([, height]) => height);
  const path = [bounce(heights, [x, Math.max(...heights) + 1], [0, -1])];
  for (let last = path[0]; last.blocked; path.push(last)) last = bounce(heights, last.hit, last.out);
  return path;
}

/** The light comes from the left, at `angle` radians from the normal, in `rays` rays. */
export function sliceSurface(roughness: number, angle: number, facets: number, rays: number): Slice {
  const outline = outlineOf(roughness, facets);
  const heights = outline.map(([, height]) => height);
  const ray: Point = [Math.sin(angle), -Math.cos(angle)];
  const above = Math.max(...heights) + 0.01;
  const beam = (count: number): Bounce[] =>
    steps(0.5, count - 0.5, count).map((index) =>
      bounce(heights, [(index * facets) / count - above * Math.tan(angle), above], ray),
    );
  const shadows = shadowsOf(outline, ray);
  const many = beam(20 * facets);
  return {
    outline,
    shadows,
    bounces: beam(rays),
    shadowed: shadows.reduce((sum, [from, to]) => sum + to[0] - from[0], 0) / facets,
    masked: many.filter(({ blocked }) => blocked).length / many.length,
  };
}
