// A glTF model as `asset` gives it: one vertex buffer, one index buffer, and a part for each primitive.
import { Box3, DoubleSide, Texture, Vector3, type MeshStandardMaterial } from 'three';
import { GLTFLoader, type GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import { formatInfo } from '../../d3d12/formats';
import type { Asset } from '../../sandbox/protocol';
import { pathOfUri, type GltfJson } from './gltf-file';
import { bake, BAKED, cornersOf, meshesIn, verticesIn, type Drawn } from './gltf-meshes';
import { CUT_SHORT, damaged, Refusal } from '../../images/refusal';

export const MODEL_LIMITS = { vertices: 1_000_000, triangles: 2_000_000 };

/** An extension that changes only how a material looks can be done without. */
const UNDERSTOOD = /^KHR_(mesh_quantization|texture_transform|materials_|lights_)/;

const LAYOUT = (
  [
    ['POSITION', 'R32G32B32_FLOAT', BAKED.position],
    ['NORMAL', 'R32G32B32_FLOAT', BAKED.normal],
    ['TEXCOORD', 'R32G32_FLOAT', BAKED.uv],
    ['TANGENT', 'R32G32B32A32_FLOAT', BAKED.tangent],
    ['COLOR', 'R32G32B32A32_FLOAT', BAKED.color],
  ] as const
).map(([SemanticName, format, at]) => ({
  SemanticName,
  Format: formatInfo(format)!.value,
  AlignedByteOffset: 4 * at,
}));

export interface Beside {
  /** The project's name for the file that a link means. */
  pathOf(link: string): string | undefined;
  bytesOf(path: string): Promise<Uint8Array>;
}

function bytesOfDataUri(uri: string): Uint8Array {
  const text = atob(uri.slice(uri.indexOf(',') + 1));
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
}

function refuseMissing(links: (string | undefined)[], beside: Beside): void {
  const missing = links.flatMap((uri) =>
    uri && !uri.startsWith('data:') && !beside.pathOf(pathOfUri(uri)) ? pathOfUri(uri) : [],
  );
  if (missing.length > 0)
    throw new Refusal(`needs ${[...new Set(missing)].join(', ')}. Add all of its files together.`);
}

/** Nothing is fetched or decoded: a texture only stands for its image, whose index is its name. */
async function load(json: GltfJson, buffers: Uint8Array[]): Promise<Drawn[]> {
  const plugin = (parser: GLTFParser): { name: string } => {
    parser.loadBuffer = async (index) => buffers[index].slice().buffer;
    parser.loadTexture = async (index) =>
      Object.assign(new Texture(), { name: String(json.textures![index].source) });
    return { name: 'project' };
  };
  const textures = json.textures?.map(({ source }) => ({ source }));
  const plain = { ...json, textures, animations: undefined };
  return meshesIn((await new GLTFLoader().register(plugin).parseAsync(plain as never, '')).scene);
}

function geometryOf(meshes: Drawn[], materials: MeshStandardMaterial[]): Asset {
  const total = (count: (mesh: Drawn) => number): number =>
    meshes.reduce((sum, mesh) => sum + count(mesh), 0);
  const counts = { triangles: total(cornersOf) / 3, vertices: total(verticesIn) };
  for (const things of ['triangles', 'vertices'] as const) {
    const [count, most] = [counts[things], MODEL_LIMITS[things]].map((number) => number.toLocaleString('en'));
    if (counts[things] === 0) throw new Refusal(`has no ${things}.`);
    if (counts[things] > MODEL_LIMITS[things])
      throw new Refusal(`has ${count} ${things}. The limit is ${most}.`);
  }
  const [vertices, indices] = [
    new Float32Array(BAKED.floats * counts.vertices),
    new Uint32Array(3 * counts.triangles),
  ];
  let [firstVertex, nextIndex] = [0, 0];
  const parts = meshes.map((mesh) => {
    const [vertexCount, count, firstIndex] = [verticesIn(mesh), cornersOf(mesh), nextIndex];
    const part = bake(mesh);
    vertices.set(part.vertices.subarray(0, BAKED.floats * vertexCount), BAKED.floats * firstVertex);
    indices.set(
      part.indices.map((index) => firstVertex + index),
      firstIndex,
    );
    [firstVertex, nextIndex] = [firstVertex + vertexCount, firstIndex + count];
    return {
      name: String(mesh.userData.name ?? mesh.name),
      firstIndex,
      indexCount: count,
      material: materials.indexOf(mesh.material),
    };
  });
  const [box, point] = [new Box3(), new Vector3()];
  for (let at = 0; at < vertices.length; at += BAKED.floats) box.expandByPoint(point.fromArray(vertices, at));
  const [min, max] = [box.min.toArray(), box.max.toArray()];
  if (![...min, ...max].every(Number.isFinite)) throw damaged('its positions are not numbers');
  return { vertices, stride: 4 * BAKED.floats, layout: LAYOUT, indices, parts, min, max };
}

function materialOf(
  material: MeshStandardMaterial,
  nameOf: (texture: Texture | null) => string | undefined,
): Asset {
  // An unlit material has a colour and nothing else.
  const {
    name,
    color,
    opacity,
    metalness = 0,
    roughness = 1,
    emissive,
    emissiveIntensity,
    alphaTest,
  } = material;
  return {
    name,
    baseColor: [...color.toArray(), opacity],
    metallic: metalness,
    roughness,
    emissive: emissive?.toArray().map((value) => value * emissiveIntensity) ?? [0, 0, 0],
    alphaMode: material.transparent ? 'BLEND' : alphaTest > 0 ? 'MASK' : 'OPAQUE',
    alphaCutoff: alphaTest,
    doubleSided: material.side === DoubleSide,
    baseColorTexture: nameOf(material.map),
    metallicRoughnessTexture: nameOf(material.roughnessMap),
    normalTexture: nameOf(material.normalMap),
    occlusionTexture: nameOf(material.aoMap),
    emissiveTexture: nameOf(material.emissiveMap),
  };
}

/** `embedded` has the images inside it, not yet decoded, by the names that its materials give them. */
export async function readModel(
  name: string,
  { json, body }: { json: GltfJson; body?: Uint8Array },
  beside: Beside,
): Promise<{ model: Asset; embedded: Map<string, Uint8Array> }> {
  const { buffers = [], bufferViews = [], images = [], extensionsRequired = [] } = json;
  const unknown = extensionsRequired.find((extension) => !UNDERSTOOD.test(extension));
  if (unknown)
    throw new Refusal(`needs the extension ${unknown}. Export it without, and with PNG or JPEG images.`);
  const sources = (json.textures ?? []).map(({ source }) => images[source ?? -1]);
  refuseMissing(
    [...buffers, ...sources].map((each) => each?.uri),
    beside,
  );
  const data = await Promise.all(
    buffers.map(async ({ uri, byteLength }) => {
      const path = uri && !uri.startsWith('data:') && beside.pathOf(pathOfUri(uri));
      const bytes = path
        ? await beside.bytesOf(path)
        : uri
          ? bytesOfDataUri(uri)
          : (body ?? new Uint8Array());
      if ((uri || body) && bytes.length < byteLength)
        throw damaged(path ? `${path} ends too soon` : CUT_SHORT);
      return bytes;
    }),
  );
  const meshes = await load(json, data);

  const embedded = new Map<string, Uint8Array>();
  function nameOf(texture: Texture | null): string | undefined {
    const image = texture && images[Number(texture.name)];
    if (!image) return undefined;
    if (image.uri && !image.uri.startsWith('data:')) return beside.pathOf(pathOfUri(image.uri));
    const own = `${name}#${texture.name}`;
    if (image.uri) embedded.set(own, embedded.get(own) ?? bytesOfDataUri(image.uri));
    else {
      const { buffer, byteOffset = 0, byteLength } = bufferViews[image.bufferView!];
      embedded.set(own, data[buffer].subarray(byteOffset, byteOffset + byteLength));
    }
    return own;
  }
  const materials = [...new Set(meshes.map(({ material }) => material))];
  const model = {
    ...geometryOf(meshes, materials),
    materials: materials.map((each) => materialOf(each, nameOf)),
  };
  return { model, embedded };
}
