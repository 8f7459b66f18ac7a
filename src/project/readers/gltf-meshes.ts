// A loaded glTF scene's triangles, where their nodes put them, in the book's left-handed space.
import {
  BufferAttribute,
  BufferGeometry,
  Matrix3,
  Mesh,
  SkinnedMesh,
  Vector2,
  Vector3,
  Vector4,
} from 'three';
import type { MeshStandardMaterial, Object3D } from 'three';
import { damaged, Refusal } from '../../images/refusal';

export type Drawn = Mesh<BufferGeometry, MeshStandardMaterial>;

/** Where a baked vertex has each attribute, in floats. */
export const BAKED = { position: 0, normal: 3, uv: 6, tangent: 8, color: 12, floats: 16 };

export function meshesIn(scene: Object3D | undefined): Drawn[] {
  if (!scene) throw new Refusal('has no scene.');
  const meshes: Drawn[] = [];
  scene.updateMatrixWorld();
  scene.traverse(
    (object) => object instanceof Mesh && object.geometry.attributes.position && meshes.push(object),
  );
  return meshes;
}

export const cornersOf = ({ geometry }: Drawn): number =>
  3 * Math.floor((geometry.index ?? geometry.attributes.position).count / 3);

/** Once baked: without normals, each corner becomes a vertex. */
export const verticesIn = (mesh: Drawn): number =>
  mesh.geometry.attributes.normal ? mesh.geometry.attributes.position.count : cornersOf(mesh);

/** As glTF asks: flat shading where normals are missing, and tangents from the texture coordinates. */
function completed({ geometry }: Drawn): BufferGeometry {
  const { attributes, index } = geometry;
  if (index?.array.some((vertex) => vertex >= attributes.position.count))
    throw damaged('an index is past the last vertex');
  // Some exporters forget to say so.
  if (attributes.color) attributes.color.normalized = !(attributes.color.array instanceof Float32Array);
  if (!attributes.normal) {
    if (index) geometry = geometry.toNonIndexed();
    geometry.deleteAttribute('tangent').computeVertexNormals();
  }
  const { position, uv, tangent } = geometry.attributes;
  if (!geometry.index)
    geometry.setIndex(
      new BufferAttribute(
        new Uint32Array(position.count).map((_, at) => at),
        1,
      ),
    );
  if (tangent || !uv) return geometry;
  geometry.computeTangents();
  // glTF's bitangent points up the picture, against v.
  const made = geometry.attributes.tangent;
  for (let vertex = 0; vertex < made.count; vertex++) made.setW(vertex, -made.getW(vertex));
  return geometry;
}

/** Mirroring z makes it left-handed, and reversing each triangle clockwise. `place` may move each point first. */
export function bake(
  mesh: Drawn,
  place?: (point: Vector3) => void,
): { vertices: Float32Array; indices: Uint32Array } {
  const { attributes, index } = (mesh.geometry = completed(mesh));
  const { material, matrixWorld } = mesh;
  const [normalMatrix, tangentMatrix] = [
    new Matrix3().getNormalMatrix(matrixWorld),
    new Matrix3().setFromMatrix4(matrixWorld),
  ];
  const isMirrored = matrixWorld.determinant() < 0;
  const [point, normal, tangent, uv, posed] = [
    new Vector3(),
    new Vector3(),
    new Vector3(),
    new Vector2(),
    new Vector4(),
  ];
  const direction = (target: Vector3, name: string, vertex: number, matrix: Matrix3): void => {
    if (!attributes[name]) return void target.set(0, 0, 0);
    target.fromBufferAttribute(attributes[name], vertex);
    if (mesh instanceof SkinnedMesh)
      target.copy(mesh.applyBoneTransform(vertex, posed.set(target.x, target.y, target.z, 0)));
    target.applyNormalMatrix(matrix);
  };
  material.map?.updateMatrix();
  const vertices = new Float32Array(BAKED.floats * attributes.position.count).fill(1);
  for (let vertex = 0, at = 0; at < vertices.length; vertex++, at += BAKED.floats) {
    mesh.getVertexPosition(vertex, point).applyMatrix4(matrixWorld);
    place?.(point);
    direction(normal, 'normal', vertex, normalMatrix);
    direction(tangent, 'tangent', vertex, tangentMatrix);
    // Without texture coordinates, any direction along the surface will do.
    if (!(tangent.lengthSq() > 0.5))
      tangent
        .set(0, 0, 0)
        .setComponent(Math.abs(normal.y) < 0.9 ? 1 : 2, 1)
        .cross(normal)
        .normalize();
    uv.set(attributes.uv?.getX(vertex) ?? 0, attributes.uv?.getY(vertex) ?? 0);
    if (material.map) uv.applyMatrix3(material.map.matrix);
    point.setZ(0 - point.z).toArray(vertices, at + BAKED.position);
    normal.setZ(0 - normal.z).toArray(vertices, at + BAKED.normal);
    uv.toArray(vertices, at + BAKED.uv);
    tangent.setZ(0 - tangent.z).toArray(vertices, at + BAKED.tangent);
    // Each mirroring turns a cross product round.
    vertices[at + BAKED.tangent + 3] = (attributes.tangent?.getW(vertex) || 1) * (isMirrored ? 1 : -1);
    for (let channel = 0; channel < Math.min(4, attributes.color?.itemSize ?? 0); channel++)
      vertices[at + BAKED.color + channel] = attributes.color.getComponent(vertex, channel);
  }
  const order = isMirrored ? [0, 1, 2] : [0, 2, 1];
  const indices = new Uint32Array(cornersOf(mesh)).map((_, corner) =>
    index!.getX(corner - (corner % 3) + order[corner % 3]),
  );
  return { vertices, indices };
}
