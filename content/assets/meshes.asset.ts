// Meshes for left-handed programs: clockwise triangles are the front, and v runs down the texture.
// They are those of three, whose geometry classes would add 25 kB to a cell.
import type { Vector } from '../../src/light/vectors';

/** Each vertex is a position, a normal and a texture coordinate: eight floats. */
export type Mesh = { vertices: Float32Array; stride: number; indices: Uint16Array };

/** Right-handed, with v running up. */
interface Vertex {
  position: Vector;
  normal: Vector;
  uv: [number, number];
}

/** A grid of quads. */
export interface Sheet {
  rows: number;
  columns: number;
  /** `down` and `across` run from 0 to 1. */
  at(down: number, across: number): Vertex;
  /** How a quad is cut. Its corners are 0 and 1 in one row, and 2 and 3 in the next. */
  triangles: number[][];
}

export function meshOf(sheets: Sheet[]): Mesh {
  const vertices: Vertex[] = [];
  const indices: number[] = [];
  const apart = (a: number, b: number): boolean =>
    vertices[a].position.some(
      (value, axis) => Math.abs(value - vertices[b].position[axis]) > 1e-9,
    );
  for (const { rows, columns, at, triangles } of sheets) {
    for (let row = 0; row <= rows; row++) {
      for (let column = 0; column <= columns; column++) {
        const last = vertices.push(at(row / rows, column / columns)) - 1;
        if (row === 0 || column === 0) continue;
        const quad = [last - columns - 2, last - columns - 1, last - 1, last];
        for (const [a, b, c] of triangles.map((corners) =>
          corners.map((corner) => quad[corner]),
        ))
          if (apart(a, b) && apart(b, c) && apart(c, a)) indices.push(a, b, c);
      }
    }
  }
  // Mirroring z makes the shape left-handed, and keeps what each side looks like.
  const mirrored = ([x, y, z]: Vector): Vector => [x, y, -z];
  const floats = vertices.flatMap(({ position, normal, uv: [u, v] }) => [
    ...mirrored(position),
    ...mirrored(normal),
    u,
    1 - v,
  ]);
  return {
    vertices: new Float32Array(floats),
    stride: 32,
    indices: new Uint16Array(indices).reverse(),
  };
}

/** Each places a face: `out` is 1, and `right` and `up` run from -1 to 1. */
const FACES: ((right: number, up: number, out: number) => Vector)[] = [
  (right, up, out) => [out, up, -right],
  (right, up, out) => [-out, up, right],
  (right, up, out) => [right, out, -up],
  (right, up, out) => [right, -out, up],
  (right, up, out) => [right, up, out],
  (right, up, out) => [-right, up, -out],
];

const CUBE = FACES.map((place): Sheet => ({
  rows: 1,
  columns: 1,
  at: (down, across) => ({
    position: place(2 * across - 1, 1 - 2 * down, 1),
    normal: place(0, 0, 1),
    uv: [across, 1 - down],
  }),
  triangles: [
    [0, 2, 1],
    [2, 3, 1],
  ],
}));

const SPHERE: Sheet = {
  rows: 24,
  columns: 48,
  at(down, across) {
    const [radius, turn] = [Math.sin(Math.PI * down), 2 * Math.PI * across];
    const normal: Vector = [
      -radius * Math.cos(turn),
      Math.cos(Math.PI * down),
      radius * Math.sin(turn),
    ];
    // A pole's vertex takes the u of the middle of its one triangle.
    const shift = (Number(down === 0) - Number(down === 1)) / (2 * SPHERE.columns);
    return { position: normal, normal, uv: [across + shift, 1 - down] };
  },
  triangles: [
    [1, 0, 3],
    [0, 2, 3],
  ],
};

const SHAPES = { cube: CUBE, sphere: [SPHERE] };

/** Each shape reaches 1 from the origin along every axis. */
export function mesh(shape: keyof typeof SHAPES): Mesh {
  return meshOf(SHAPES[shape]);
}
