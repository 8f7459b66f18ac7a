// What `asset(name)` gives for a project's attachments. It is the same in a page, in the judge and at a terminal.
import type { Asset, Program } from '../sandbox/protocol';
import { digest } from '../text/digest';
import { InputError } from '../text/input-error';
import { normalPath, pathsFor } from '../text/paths';
import { isImage, isModel } from './files';
import { readImage } from '../images/any-image';
import { linksOf, openGltf } from './readers/gltf-file';
import { reading } from '../images/refusal';

/** What the model's heaps can hold. */
export const MOST_DECODED_BYTES = 512 << 20;

/** What was decoded lately, by the bytes that it came from, with the latest last. */
const decoded = new Map<string, { value: unknown; bytes: number }>();

function sizeOf(value: unknown): number {
  if (ArrayBuffer.isView(value)) return value.byteLength;
  if (typeof value !== 'object' || !value) return 0;
  return [...(value instanceof Map ? value.values() : Object.values(value))].reduce(
    (sum, each) => sum + sizeOf(each),
    0,
  );
}

/** Forgets all but the latest that fit in so many bytes. */
export function keepDecoded(most: number): void {
  let excess = [...decoded.values()].reduce((sum, { bytes }) => sum + bytes, -most);
  for (const [oldest, { bytes }] of decoded) {
    if (excess <= 0) break;
    decoded.delete(oldest);
    excess -= bytes;
  }
}

async function cached<T>(key: string, decode: () => Promise<T>): Promise<T> {
  const value = (decoded.get(key)?.value as T | undefined) ?? (await decode());
  decoded.delete(key);
  decoded.set(key, { value, bytes: sizeOf(value) });
  keepDecoded(MOST_DECODED_BYTES);
  return value;
}

const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

/** Its link is tried from the model's folder, then as `asset` would try it. */
export function linkedPath(model: string, link: string, paths: string[]): string | undefined {
  const found = pathsFor(normalPath(`${model}/../${link}`), paths);
  return found.length === 1 ? found[0] : undefined;
}

async function modelAt(
  name: string,
  files: Record<string, Blob>,
): ReturnType<typeof import('./readers/gltf').readModel> {
  const bytes = await bytesOf(files[name]);
  const gltf = openGltf(bytes);
  const beside = {
    pathOf: (link: string) => linkedPath(name, link, Object.keys(files)),
    bytesOf: (path: string) => bytesOf(files[path]),
  };
  const key = [name, digest(bytes)];
  for (const path of new Set(linksOf(gltf.json).map(beside.pathOf)))
    key.push(path && !isImage(path) ? digest(await beside.bytesOf(path)) : String(path));
  return cached(key.join('\n'), async () => (await import('./readers/gltf')).readModel(name, gltf, beside));
}

/** Rejects with an `InputError` that names the file. A model's own images are assets too, as `helmet.glb#0`. */
export async function readAssets(files: Record<string, Blob>): Promise<Record<string, Asset>> {
  const assets: Record<string, Asset> = {};
  let room = MOST_DECODED_BYTES;
  function add(name: string, asset: Asset): void {
    if ((room -= sizeOf(asset)) < 0)
      throw new InputError(
        `With ${name}, the images and models need over ${MOST_DECODED_BYTES >> 20} MB once decoded. Make some smaller.`,
      );
    assets[name] = asset;
  }
  const addImage = async (name: string, bytes: Uint8Array): Promise<void> =>
    add(name, await reading(name, () => cached(digest(bytes), () => readImage(name, bytes))));

  for (const [name, blob] of Object.entries(files)) {
    if (isModel(name)) {
      const { model, embedded } = await reading(name, () => modelAt(name, files));
      add(name, model);
      for (const [image, bytes] of embedded) await addImage(image, bytes);
    } else if (isImage(name)) await addImage(name, await bytesOf(blob));
    else add(name, { bytes: await bytesOf(blob) });
  }
  return assets;
}

/** What a program gets of a project's attachments. C++ opens them as files, and decodes them itself. */
export async function readAttachments(
  files: Record<string, Blob>,
  isCpp: boolean,
): Promise<Pick<Program, 'assets' | 'data'>> {
  if (!isCpp) return { assets: await readAssets(files) };
  const entries = Object.entries(files).map(async ([name, blob]) => [name, await bytesOf(blob)]);
  return { data: Object.fromEntries(await Promise.all(entries)) };
}
