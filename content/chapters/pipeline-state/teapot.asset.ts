// Martin Newell's teapot: 32 bicubic Bézier patches, with z up.
import { add, normalize, scale, type Vector } from '../../../src/light/vectors';
import { meshOf, type Mesh, type Sheet } from '../../assets/meshes.asset';

type Patch = Vector[][];

const SEGMENTS = 8;
const HEIGHT = 3.15;
const SCALE = 1.4 / HEIGHT;
/** Newell's lid leaves a gap. */
const LID_FIT = 1.077;
/** Where a quarter circle's inner control points lie. */
const ROUND = 0.56;

/** The four quarters that a profile of radii and heights sweeps out, clockwise from above unless `way` is -1. */
function turned(
  radii: number[],
  heights: number[],
  { widen = 1, way = 1 } = {},
): Patch[] {
  let arc = [
    [1, 0],
    [1, -ROUND],
    [ROUND, -1],
    [0, -1],
  ];
  return Array.from({ length: 4 }, () => {
    const patch = radii.map((radius, row) =>
      arc.map(([x, y]): Vector => [
        x * radius * widen,
        way * y * radius * widen,
        heights[row],
      ]),
    );
    arc = arc.map(([x, y]) => [y, -x]);
    return patch;
  });
}

/** The two halves of a tube. Each ring is x and z of one edge, x and z of the other, and how far it bulges. */
function tube(...rings: number[][]): Patch[] {
  const half = rings.map(([x0, z0, x1, z1, y]): Vector[] => [
    [x0, 0, z0],
    [x0, -y, z0],
    [x1, -y, z1],
    [x1, 0, z1],
  ]);
  return [
    half,
    half.map((ring) => ring.map(([x, y, z]): Vector => [x, -y, z]).reverse()),
  ];
}

const RIM = turned([1.4, 1.3375, 1.4375, 1.5], [2.4, 2.53125, 2.53125, 2.4]);
const BODY = [
  ...turned([1.5, 1.75, 2, 2], [2.4, 1.875, 1.35, 0.9]),
  ...turned([2, 2, 1.5, 1.5], [0.9, 0.45, 0.225, 0.15]),
];
const HANDLE = [
  ...tube(
    [-1.6, 2.025, -1.5, 2.25, 0.3],
    [-2.3, 2.025, -2.5, 2.25, 0.3],
    [-2.7, 2.025, -3, 2.25, 0.3],
    [-2.7, 1.8, -3, 1.8, 0.3],
  ),
  ...tube(
    [-2.7, 1.8, -3, 1.8, 0.3],
    [-2.7, 1.575, -3, 1.35, 0.3],
    [-2.5, 1.125, -2.65, 0.9375, 0.3],
    [-2, 0.9, -1.9, 0.6, 0.3],
  ),
];
const SPOUT = [
  ...tube(
    [1.7, 1.425, 1.7, 0.6, 0.66],
    [2.6, 1.425, 3.1, 0.825, 0.66],
    [2.3, 2.1, 2.4, 2.025, 0.25],
    [2.7, 2.4, 3.3, 2.4, 0.25],
  ),
  ...tube(
    [2.7, 2.4, 3.3, 2.4, 0.25],
    [2.8, 2.475, 3.525, 2.49375, 0.25],
    [2.9, 2.475, 3.45, 2.5125, 0.15],
    [2.8, 2.4, 3.2, 2.4, 0.15],
  ),
];
const LID = [
  ...turned([0, 0.8, 0, 0.2], [HEIGHT, HEIGHT, 2.85, 2.7], { widen: LID_FIT }),
  ...turned([0.2, 0.4, 1.3, 1.3], [2.7, 2.55, 2.55, 2.4], { widen: LID_FIT }),
];
const BOTTOM = turned([0, 1.425, 1.5, 1.5], [0, 0, 0.075, 0.15], { way: -1 });

/** The weights of a cubic curve's control points, for its position and for its direction. */
const along = (t: number, s = 1 - t): number[] => [
  s ** 3,
  3 * s * s * t,
  3 * s * t * t,
  t ** 3,
];
const slope = (t: number, s = 1 - t): number[] => [
  -s * s,
  s * s - 2 * s * t,
  2 * s * t - t * t,
  t * t,
];

function blend(patch: Patch, down: number[], across: number[]): Vector {
  return patch
    .flatMap((row, i) => row.map((point, j) => scale(point, down[i] * across[j])))
    .reduce(add);
}

function sheetOf(patch: Patch): Sheet {
  return {
    rows: SEGMENTS,
    columns: SEGMENTS,
    at(s, t) {
      const [x, y, z] = blend(patch, along(s), along(t));
      const [a, b] = [
        blend(patch, along(s), slope(t)),
        blend(patch, slope(s), along(t)),
      ];
      const onAxis = x === 0 && y === 0;
      const normal: Vector = onAxis
        ? [0, z > HEIGHT / 2 ? 1 : -1, 0]
        : normalize([
            a[1] * b[2] - a[2] * b[1],
            a[0] * b[1] - a[1] * b[0],
            a[0] * b[2] - a[2] * b[0],
          ]);
      return { position: scale([x, z, -y], SCALE), normal, uv: [1 - t, 1 - s] };
    },
    triangles: [
      [0, 1, 3],
      [0, 3, 2],
    ],
  };
}

/** Standing on y = 0, with its spout along x. */
export default function teapot(): Mesh {
  return meshOf([RIM, BODY, HANDLE, SPOUT, LID, BOTTOM].flat().map(sheetOf));
}
