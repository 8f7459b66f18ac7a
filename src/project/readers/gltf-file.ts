// Opens a .gltf or a .glb, and refuses what a loader would hang on, or allocate without end for.
import { asciiAt, viewOf } from '../../images/image';
import { CUT_SHORT, damaged, Refusal } from '../../images/refusal';

export interface GltfJson {
  asset?: { version?: string };
  extensionsUsed?: string[];
  extensionsRequired?: string[];
  buffers?: { uri?: string; byteLength: number }[];
  bufferViews?: { buffer: number; byteOffset?: number; byteLength: number }[];
  accessors?: { count: number; bufferView?: number }[];
  images?: { uri?: string; bufferView?: number }[];
  textures?: { source?: number }[];
  nodes?: { children?: number[] }[];
}

const COMPRESSIONS: [RegExp, string][] = [
  [/_draco_/, 'Draco mesh compression'],
  [/_meshopt_/, 'meshopt compression'],
  [/_basisu/, 'KTX2 textures'],
];
const [MOST_NODES, MOST_DEPTH, MOST_ELEMENTS] = [100_000, 1000, 64_000_000];

function split(bytes: Uint8Array): [text: Uint8Array, body?: Uint8Array] {
  if (asciiAt(bytes, 0, 4) !== 'glTF') return [bytes];
  const word = (at: number): number => viewOf(bytes).getUint32(at, true);
  if (bytes.length < 20 || word(8) > bytes.length) throw damaged(CUT_SHORT);
  if (word(4) !== 2) throw new Refusal(`is glTF ${word(4)}.0. Export it as glTF 2.0.`);
  const textEnd = 20 + word(12);
  return [bytes.subarray(20, textEnd), bytes.subarray(textEnd + 8, word(8))];
}

function checkNodes(nodes: NonNullable<GltfJson['nodes']>): void {
  if (nodes.length > MOST_NODES) throw new Refusal(`has ${nodes.length} nodes. The limit is ${MOST_NODES}.`);
  const parents = new Map<number, number>();
  for (const [parent, { children = [] }] of nodes.entries())
    for (const child of children) {
      if (parents.has(Number(child))) throw damaged(`node ${child} has two parents`);
      parents.set(Number(child), parent);
    }
  for (const start of parents.keys())
    for (let node: number | undefined = start, depth = 0; node !== undefined; node = parents.get(node))
      if (++depth > MOST_DEPTH) throw damaged(`node ${start} is inside itself, or over ${MOST_DEPTH} deep`);
}

/** `body` is a .glb's own buffer. */
export function openGltf(bytes: Uint8Array): { json: GltfJson; body?: Uint8Array } {
  const [text, body] = split(bytes);
  let json: GltfJson | null = null;
  try {
    json = JSON.parse(new TextDecoder().decode(text));
  } catch {
    // It is refused below.
  }
  const version = json?.asset?.version;
  if (!json || !version) throw new Refusal('is damaged, or is not glTF 2.0.');
  if (!String(version).startsWith('2')) throw new Refusal(`is glTF ${version}. Export it as glTF 2.0.`);
  // Only Draco's extension has no plain data to fall back on that the loader would use.
  const needed = [
    ...(json.extensionsRequired ?? []),
    ...(json.extensionsUsed ?? []).filter((name) => /_draco_/.test(name)),
  ];
  const compression = COMPRESSIONS.find(([pattern]) => needed.some((name) => pattern.test(name)));
  if (compression) throw new Refusal(`uses ${compression[1]}. Export it without.`);
  checkNodes(json.nodes ?? []);
  const elements = (json.accessors ?? []).reduce((sum, { count }) => sum + Math.abs(count), 0);
  if (!(elements <= MOST_ELEMENTS))
    throw new Refusal(`declares ${elements} values. The limit is ${MOST_ELEMENTS}.`);
  return { json, body };
}

/** The path that a link gives, from the model's folder. Some exporters do not escape it. */
export function pathOfUri(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}

/** The files beside it that a model names. */
export function linksOf({ buffers = [], images = [] }: GltfJson): string[] {
  return [...buffers, ...images].flatMap(({ uri }) =>
    uri && !uri.startsWith('data:') ? pathOfUri(uri) : [],
  );
}
