// A glTF model as the renderer's parts: one for each material, standing in the box from -1 to 1.
import { Box3, BufferGeometry, DoubleSide, LoadingManager, Matrix3, Mesh, Vector2, Vector3 } from 'three';
import type { MeshStandardMaterial, Texture } from 'three';
import { GLTFLoader, type GLTF } from 'three/addons/loaders/GLTFLoader.js';
import type { Part } from '../scene/assets';
import { plainMaps, type MapName, type Maps } from '../scene/materials';
import { VERTEX_FLOATS } from '../scene/meshes';
import { clamp, lerp, type Vector } from '../vectors';
import { readBitmap, type Reading } from './bitmaps';
import { noticeOf } from './gltf-ignored';
import { causeOf, mainFile, MOST_MATERIALS, MOST_TRIANGLES, MOST_VERTICES } from './limits';

/** The texels that the maps of one kind may have between them, over all materials. */
const TEXEL_BUDGET = 1024 ** 2;
const COMPRESSIONS: [RegExp, string][] = [
  [/DRACOLoader/, 'Draco mesh compression'],
  [/setMeshoptDecoder/, 'meshopt compression'],
  [/setKTX2Loader/, 'KTX2 textures'],
];

type Drawn = Mesh<BufferGeometry, MeshStandardMaterial>;

/** A model's links resolve only to the files that came with it. Nothing is fetched from elsewhere. */
async function parse(model: File, files: File[]): Promise<GLTF> {
  const urls = new Map(files.map((file) => [file.name.normalize(), URL.createObjectURL(file)]));
  const missing = new Set<string>();
  const manager = new LoadingManager().setURLModifier((url) => {
    if (/^(data|blob):/.test(url)) return url;
    const name = decodeURIComponent(url).split(/[\\/]/).at(-1)!.normalize();
    if (!urls.has(name)) missing.add(name);
    return urls.get(name) ?? 'data:,';
  });
  let problem: string | undefined;
  manager.onError = () => (problem = 'holds a picture that this browser cannot read.');
  const loaded = await new GLTFLoader(manager)
    .parseAsync(await model.arrayBuffer(), '')
    .catch((error: unknown) => {
      const compression = COMPRESSIONS.find(([pattern]) => pattern.test(causeOf(error)));
      problem = compression
        ? `uses ${compression[1]}. Export it without.`
        : `is damaged, or is not glTF 2.0 (${causeOf(error)}).`;
    });
  urls.forEach((url) => URL.revokeObjectURL(url));
  if (missing.size > 0) problem = `needs ${[...missing].join(', ')}. Choose all of its files together.`;
  if (problem || !loaded?.scene) throw new Error(`${model.name} ${problem ?? 'has no scene.'}`);
  return loaded;
}

const cornersOf = ({ geometry }: Drawn): number => (geometry.index ?? geometry.attributes.position).count;

const facingsOf = ({ material }: Drawn): number[] => (material.side === DoubleSide ? [1, -1] : [1]);

/** As it will be uploaded: without normals, each corner becomes a vertex. */
function verticesOf(mesh: Drawn): number {
  return facingsOf(mesh).length * (mesh.geometry.attributes.normal?.count ?? cornersOf(mesh));
}

/** COLOR_0 is linear, in floats or in normalised bytes or shorts. Its alpha is dropped, as all is drawn opaque. */
function colorsOf({ attributes: { color, position } }: BufferGeometry): Uint16Array {
  // Some exporters forget to say so.
  color.normalized = !(color.array instanceof Float32Array);
  return Uint16Array.from({ length: 4 * position.count }, (_, at) =>
    Math.round(0xffff * (at % 4 === 3 ? 1 : clamp(color.getComponent(at >> 2, at % 4)))),
  );
}

/** Bakes the meshes into one. Mirroring z makes it left-handed, and reversing each triangle clockwise. */
function merge(meshes: Drawn[], place: (point: Vector3) => Vector3): Part['mesh'] {
  const vertices: number[] = [];
  const indices: number[] = [];
  // The loader gives coloured meshes materials of their own.
  const count = meshes.reduce(
    (sum, mesh) => sum + facingsOf(mesh).length * mesh.geometry.attributes.position.count,
    0,
  );
  const colors = meshes[0].material.vertexColors ? new Uint16Array(4 * count) : undefined;
  const [point, normal, uv] = [new Vector3(), new Vector3(), new Vector2()];
  for (const mesh of meshes) {
    const { geometry, material, matrixWorld } = mesh;
    const { attributes, index } = geometry;
    const normalMatrix = new Matrix3().getNormalMatrix(matrixWorld);
    material.map?.updateMatrix();
    for (const facing of facingsOf(mesh)) {
      const first = vertices.length / VERTEX_FLOATS;
      colors?.set(colorsOf(geometry), 4 * first);
      for (let vertex = 0; vertex < attributes.position.count; vertex++) {
        place(mesh.getVertexPosition(vertex, point).applyMatrix4(matrixWorld));
        normal
          .fromBufferAttribute(attributes.normal, vertex)
          .applyNormalMatrix(normalMatrix)
          .multiplyScalar(facing);
        uv.set(attributes.uv?.getX(vertex) ?? 0, attributes.uv?.getY(vertex) ?? 0);
        if (material.map) uv.applyMatrix3(material.map.matrix);
        vertices.push(point.x, point.y, -point.z, normal.x, normal.y, -normal.z, uv.x, uv.y);
      }
      const order = facing * matrixWorld.determinant() > 0 ? [0, 2, 1] : [0, 1, 2];
      for (let corner = 0; corner + 2 < cornersOf(mesh); corner += 3) {
        for (const offset of order) indices.push(first + (index?.getX(corner + offset) ?? corner + offset));
      }
    }
  }
  return { vertices: new Float32Array(vertices), indices: new Uint32Array(indices), colors };
}

function mapsOf(material: MeshStandardMaterial, side: number): Maps {
  // An unlit material has a colour and nothing else.
  const { color, metalness = 0, roughness = 1, aoMapIntensity, normalScale } = material;
  const albedo = color.toArray() as Vector;
  const sources: [MapName, Texture | null, Reading][] = [
    ['albedo', material.map, { srgb: true, adjust: (value, channel) => value * albedo[channel] }],
    ['metalness', material.metalnessMap, { channel: 2, adjust: (value) => value * metalness }],
    ['roughness', material.roughnessMap, { channel: 1, adjust: (value) => value * roughness }],
    ['occlusion', material.aoMap, { channel: 0, adjust: (value) => lerp(1, value, aoMapIntensity) }],
    [
      'normal',
      material.normalMap,
      { adjust: (value, channel) => (channel < 2 ? lerp(0.5, value, normalScale.x) : value) },
    ],
  ];
  const maps = plainMaps({ albedo, metalness, roughness });
  for (const [name, texture, reading] of sources) {
    if (texture) maps[name] = readBitmap(texture.image as ImageBitmap, side, reading);
  }
  return maps;
}

/** `notice` tells what the model has that is not drawn. */
export async function readGltf(files: File[]): Promise<{ parts: Part[]; notice?: string }> {
  const model = mainFile(files, /\.gl(b|tf)$/i, 'a .glb or .gltf file');
  const { scene, parser } = await parse(model, files);
  const meshes: Drawn[] = [];
  scene.updateMatrixWorld();
  scene.traverse(
    (object) => object instanceof Mesh && object.geometry.attributes.position && meshes.push(object),
  );
  const materials = [...new Set(meshes.map(({ material }) => material))];
  const total = (count: (mesh: Drawn) => number): number =>
    meshes.reduce((sum, mesh) => sum + count(mesh), 0);
  const counts = [
    [Math.floor(total(cornersOf) / 3), MOST_TRIANGLES, 'triangles'],
    [materials.length, MOST_MATERIALS, 'materials'],
    [total(verticesOf), MOST_VERTICES, 'vertices, with two for each double-sided one'],
  ] as const;
  for (const [count, most, things] of counts) {
    if (count === 0) throw new Error(`${model.name} has no ${things}.`);
    if (count > most)
      throw new Error(
        `${model.name} has ${count.toLocaleString('en')} ${things}. The limit is ${most.toLocaleString('en')}.`,
      );
  }

  // glTF asks for flat shading where a mesh has no normals.
  for (const mesh of meshes.filter(({ geometry }) => !geometry.attributes.normal)) {
    if (mesh.geometry.index) mesh.geometry = mesh.geometry.toNonIndexed();
    mesh.geometry.computeVertexNormals();
  }
  const box = new Box3().setFromObject(scene, true);
  const reach = Math.max(...box.getSize(new Vector3())) / 2;
  if (!(reach > 0 && reach < Infinity))
    throw new Error(`${model.name} has no size: its positions are all equal, or are not numbers.`);
  const origin = box.getCenter(new Vector3()).setY(box.min.y + reach);
  const side = 2 ** Math.floor(Math.log2(TEXEL_BUDGET / materials.length) / 2);
  const parts = materials.map((material) => ({
    mesh: merge(
      meshes.filter((mesh) => mesh.material === material),
      (point) => point.sub(origin).divideScalar(reach),
    ),
    maps: mapsOf(material, side),
  }));
  return { parts, notice: noticeOf(model.name, parser.json) };
}
