// What `asset(name)` gives in a page: the book's own data, or what is read from the reader's files.
import { makeAssets } from '../../../src/cell/assets';
import type { Cell } from '../../../src/cell/cell';
import { same, type Setup } from '../../../src/cell/state';
import { attachmentsIn, isCppProject, type Texts } from '../../../src/project/files';
import type { Asset, Program } from '../../../src/sandbox/protocol';
import { callInWorker } from '../assets';

const LONGEST_SIDE = 1024;
const MOST_MEGABYTES = 64;

async function readImage(file: File): Promise<Asset> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not an image that this browser can read.`);
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * scale)));
  const context = new OffscreenCanvas(width, height).getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return { width, height, pixels: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer) };
}

export type Given = Pick<Program, 'assets' | 'data'>;

export class Assets {
  private stock?: Record<string, Asset>;
  private attached?: { pointers: Texts; isCpp: boolean; given: Given };
  private readonly read = new WeakMap<File[], Asset>();

  constructor(private readonly cell: Cell) {}

  async with({ loaded, texts }: Setup, fromLink = false): Promise<Given> {
    const own = Object.entries(loaded).map(async ([name, files]) => [name, await this.from(name, files)]);
    const assets = Object.fromEntries(await Promise.all(own));
    const { assets: attached, data } = await this.fromProject(
      attachmentsIn(texts),
      isCppProject(texts),
      fromLink,
    );
    this.stock ??= await makeAssets(this.cell, callInWorker);
    return { assets: { ...this.stock, ...attached, ...assets }, data };
  }

  /** Rejects with a message that is fit to show. */
  async from(name: string, files: File[]): Promise<Asset> {
    if (this.read.has(files)) return this.read.get(files)!;
    if (files.reduce((sum, { size }) => sum + size, 0) > MOST_MEGABYTES << 20)
      throw new Error(`Files may be ${MOST_MEGABYTES} MB at most.`);
    const { module, drop, args } = this.cell.assets[name];
    const asset = await (drop!.read === 'image'
      ? readImage(files[0])
      : callInWorker(module, drop!.read, [files, ...args]));
    this.read.set(files, asset);
    return asset;
  }

  private async fromProject(pointers: Texts, isCpp: boolean, fromLink: boolean): Promise<Given> {
    if (Object.keys(pointers).length === 0) return {};
    if (this.attached?.isCpp !== isCpp || !same(this.attached.pointers, pointers)) {
      const { givenOf } = await import('../project/attached');
      this.attached = { pointers, isCpp, given: await givenOf(pointers, isCpp, fromLink) };
    }
    return this.attached.given;
  }
}
