// Meshes in left-handed coordinates with y up, and clockwise in front.
import { steps } from '../vectors';

/** Eight floats to a vertex: position, normal and texture coordinates. */
export interface Mesh {
  vertices: Float32Array;
  indices: Uint32Array;
  /** Linear RGBA for each vertex, in 16 bits, by which the albedo is multiplied. */
  colors?: Uint16Array;
}

export const VERTEX_FLOATS = 8;

type Outline = (along: number) => [radius: number, y: number];

/**
 * Turns an outline, drawn from the top down, about the y axis. The texture goes round `repeats` times,
 * and shrinks with the radius in both directions, so that its pattern is never stretched.
 */
function lathe(outline: Outline, rings: number, segments: number, repeats: number): Mesh {
  const vertices: number[] = [];
  const indices: number[] = [];
  let v = 0;
  steps(0, 1, rings + 1).forEach((along, ring) => {
    const [radius, y] = outline(along);
    const [above, below] = [outline(along - 1e-4), outline(along + 1e-4)];
    const slope = Math.atan2(below[0] - above[0], above[1] - below[1]);
    const [lastRadius, lastY] = outline(along - 1 / rings);
    if (ring > 0)
      v += (repeats * Math.hypot(radius - lastRadius, y - lastY)) / (Math.PI * (radius + lastRadius));
    steps(0, 1, segments + 1).forEach((around, segment) => {
      const [x, z] = [Math.cos(2 * Math.PI * around), Math.sin(2 * Math.PI * around)];
      vertices.push(
        radius * x,
        y,
        radius * z,
        Math.cos(slope) * x,
        Math.sin(slope),
        Math.cos(slope) * z,
        repeats * around,
        v,
      );
      const here = ring * (segments + 1) + segment;
      const up = here - segments - 1;
      if (ring > 0 && segment > 0) indices.push(up - 1, up, here, up - 1, here, here - 1);
    });
  });
  return { vertices: Float32Array.from(vertices), indices: Uint32Array.from(indices) };
}

export function sphere(segments: number, repeats = 1): Mesh {
  return lathe(
    (along) => [Math.sin(Math.PI * along), Math.cos(Math.PI * along)],
    segments / 2,
    segments,
    repeats,
  );
}

/** From inside the neck, over the lip and down to the foot: the control points of a cubic B-spline. */
const VASE = [
  [0, 0.55],
  [0.08, 0.55],
  [0.09, 0.75],
  [0.12, 0.9],
  [0.22, 0.99],
  [0.27, 1.01],
  [0.27, 0.96],
  [0.17, 0.87],
  [0.13, 0.68],
  [0.17, 0.46],
  [0.48, 0.26],
  [0.72, -0.08],
  [0.68, -0.52],
  [0.44, -0.86],
  [0.3, -0.94],
  [0.33, -0.97],
  [0.33, -1.01],
  [0.2, -1],
  [0, -1],
];

export function vase(segments: number): Mesh {
  const outline: Outline = (along) => {
    const place = along * (VASE.length - 3);
    const first = Math.min(Math.max(Math.floor(place), 0), VASE.length - 4);
    const t = place - first;
    const weights = [(1 - t) ** 3, 3 * t ** 3 - 6 * t ** 2 + 4, -3 * t ** 3 + 3 * t ** 2 + 3 * t + 1, t ** 3];
    const blend = (axis: number): number =>
      weights.reduce((sum, weight, index) => sum + weight * VASE[first + index][axis], 0) / 6;
    return [blend(0), blend(1)];
  };
  return lathe(outline, segments, segments, 2);
}

/** A square at y = 0, out to `reach` on each side, with one copy of the texture to every `tile` units. */
export function ground(reach: number, tile: number): Mesh {
  const corners = [
    [-1, 1],
    [1, 1],
    [1, -1],
    [-1, -1],
  ].map(([x, z]) => [x * reach, z * reach]);
  return {
    vertices: Float32Array.from(corners.flatMap(([x, z]) => [x, 0, z, 0, 1, 0, x / tile, -z / tile])),
    indices: Uint32Array.of(0, 1, 2, 0, 2, 3),
  };
}
