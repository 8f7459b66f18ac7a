// Meshes for left-handed programs: clockwise triangles are the front, and v runs down the texture.
import {
  BoxGeometry,
  SphereGeometry,
  TorusKnotGeometry,
  type BufferGeometry,
} from 'three';

/** Each vertex is a position, a normal and a texture coordinate: eight floats. */
export type Mesh = { vertices: Float32Array; stride: number; indices: Uint16Array };

const SHAPES = {
  cube: () => new BoxGeometry(2, 2, 2),
  sphere: () => new SphereGeometry(1, 48, 24),
  knot: () => new TorusKnotGeometry(0.6, 0.22, 128, 20),
};

/** Each shape reaches about 1 from the origin along every axis. */
export function mesh(shape: keyof typeof SHAPES): Mesh {
  return meshOf(SHAPES[shape]());
}

export function meshOf(rightHanded: BufferGeometry): Mesh {
  // Mirroring z makes three's right-handed shapes left-handed, and keeps what each side looks like.
  const geometry = rightHanded.scale(1, 1, -1);
  const { position, normal, uv } = geometry.attributes;
  const vertices = Array.from({ length: position.count }, (_, index) => [
    ...[position, normal].flatMap((vector) => [
      vector.getX(index),
      vector.getY(index),
      vector.getZ(index),
    ]),
    uv.getX(index),
    1 - uv.getY(index),
  ]);
  const indices = new Uint16Array(geometry.index!.array).reverse();
  return { vertices: new Float32Array(vertices.flat()), stride: 32, indices };
}
