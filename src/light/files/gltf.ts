// A glTF model as the renderer's parts: one for each material, standing in the box from -1 to 1.
import { Box3, DoubleSide, LoadingManager, Vector3 } from 'three';
import type { MeshStandardMaterial, Texture } from 'three';
import { GLTFLoader, type GLTF } from 'three/addons/loaders/GLTFLoader.js';
import { bake, BAKED, cornersOf, meshesIn, verticesIn, type Drawn } from '../../project/readers/gltf-meshes';
import { openGltf } from '../../project/readers/gltf-file';
import { reading, Refusal } from '../../images/refusal';
import type { Part } from '../scene/assets';
import { plainMaps, type MapName, type Maps } from '../scene/materials';
import { VERTEX_FLOATS } from '../scene/meshes';
import { clamp, lerp, type Vector } from '../vectors';
import { readBitmap, type Reading } from './bitmaps';
import { noticeOf } from './gltf-ignored';
import { mainFile, MOST_MATERIALS, MOST_TRIANGLES, MOST_VERTICES } from './limits';

/** The texels that the maps of one kind may have between them, over all materials. */
const TEXEL_BUDGET = 1024 ** 2;

/** A model's links resolve only to the files that came with it. Nothing is fetched from elsewhere. */
async function parse(model: File, files: File[]): Promise<GLTF> {
  const bytes = await model.arrayBuffer();
  openGltf(new Uint8Array(bytes));
  const urls = new Map(files.map((file) => [file.name.normalize(), URL.createObjectURL(file)]));
  const missing = new Set<string>();
  const manager = new LoadingManager().setURLModifier((url) => {
    if (/^(data|blob):/.test(url)) return url;
    const name = decodeURIComponent(url).split(/[\\/]/).at(-1)!.normalize();
    if (!urls.has(name)) missing.add(name);
    return urls.get(name) ?? 'data:,';
  });
  let unreadable = false;
  manager.onError = () => (unreadable = true);
  const [loaded] = await Promise.allSettled([new GLTFLoader(manager).parseAsync(bytes, '')]);
  urls.forEach((url) => URL.revokeObjectURL(url));
  if (missing.size > 0)
    throw new Refusal(`needs ${[...missing].join(', ')}. Choose all of its files together.`);
  if (loaded.status === 'rejected') throw loaded.reason;
  if (unreadable) throw new Refusal('holds a picture that this browser cannot read.');
  return loaded.value;
}

const facingsOf = ({ material }: Drawn): number[] => (material.side === DoubleSide ? [1, -1] : [1]);

/** Joins the meshes, and gives a double-sided one a back. Alpha is dropped, as all is drawn opaque. */
function merge(meshes: Drawn[], place: (point: Vector3) => void): Part['mesh'] {
  const vertices: number[] = [];
  const indices: number[] = [];
  const colors: number[] = [];
  for (const mesh of meshes) {
    const baked = bake(mesh, place);
    for (const facing of facingsOf(mesh)) {
      const first = vertices.length / VERTEX_FLOATS;
      for (let at = 0; at < baked.vertices.length; at += BAKED.floats) {
        for (let index = 0; index < VERTEX_FLOATS; index++)
          vertices.push(
            baked.vertices[at + index] * (index >= BAKED.normal && index < BAKED.uv ? facing : 1),
          );
        for (let channel = 0; channel < 4; channel++)
          colors.push(
            Math.round(0xffff * (channel === 3 ? 1 : clamp(baked.vertices[at + BAKED.color + channel]))),
          );
      }
      const order = facing > 0 ? [0, 1, 2] : [0, 2, 1];
      for (let corner = 0; corner < baked.indices.length; corner += 3)
        for (const offset of order) indices.push(first + baked.indices[corner + offset]);
    }
  }
  return {
    vertices: new Float32Array(vertices),
    indices: new Uint32Array(indices),
    // The loader gives coloured meshes materials of their own.
    colors: meshes[0].material.vertexColors ? new Uint16Array(colors) : undefined,
  };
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
  return reading(model.name, async () => partsOf(model.name, await parse(model, files)));
}

function partsOf(name: string, { scene, parser }: GLTF): { parts: Part[]; notice?: string } {
  const meshes = meshesIn(scene);
  const materials = [...new Set(meshes.map(({ material }) => material))];
  const total = (count: (mesh: Drawn) => number): number =>
    meshes.reduce((sum, mesh) => sum + count(mesh), 0);
  const counts = [
    [Math.floor(total(cornersOf) / 3), MOST_TRIANGLES, 'triangles'],
    [materials.length, MOST_MATERIALS, 'materials'],
    [
      total((mesh) => facingsOf(mesh).length * verticesIn(mesh)),
      MOST_VERTICES,
      'vertices, with two for each double-sided one',
    ],
  ] as const;
  for (const [count, most, things] of counts) {
    if (count === 0) throw new Refusal(`has no ${things}.`);
    if (count > most)
      throw new Refusal(
        `has ${count.toLocaleString('en')} ${things}. The limit is ${most.toLocaleString('en')}.`,
      );
  }

  const box = new Box3().setFromObject(scene, true);
  const reach = Math.max(...box.getSize(new Vector3())) / 2;
  if (!(reach > 0 && reach < Infinity))
    throw new Refusal(`has no size: its positions are all equal, or are not numbers.`);
  const origin = box.getCenter(new Vector3()).setY(box.min.y + reach);
  const side = 2 ** Math.floor(Math.log2(TEXEL_BUDGET / materials.length) / 2);
  const parts = materials.map((material) => ({
    mesh: merge(
      meshes.filter((mesh) => mesh.material === material),
      (point) => point.sub(origin).divideScalar(reach),
    ),
    maps: mapsOf(material, side),
  }));
  return { parts, notice: noticeOf(name, parser.json) };
}
