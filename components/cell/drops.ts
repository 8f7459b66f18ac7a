// The reader's own files as assets, chosen or dropped. They never leave the page.
import type { Asset } from '../../src/sandbox/protocol';
import { callInWorker } from './assets';
import type { LiveCell } from './live-cell';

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

async function use(live: LiveCell, name: string, files: File[]): Promise<void> {
  if (files.length === 0) return;
  const { module, drop, args } = live.cell.assets[name];
  try {
    if (files.reduce((sum, { size }) => sum + size, 0) > MOST_MEGABYTES << 20)
      throw new Error(`Files may be ${MOST_MEGABYTES} MB at most.`);
    const asset = await (drop!.read === 'image'
      ? readImage(files[0])
      : callInWorker(module, drop!.read, [files, ...args]));
    live.assets = { ...live.assets, [name]: asset };
    await live.run();
  } catch (error) {
    live.notify((error as Error).message, { topic: 'drop' });
  }
}

function accepts({ accept }: HTMLInputElement, { name, type }: File): boolean {
  return accept
    .split(/\s*,\s*/)
    .some((kind) => name.toLowerCase().endsWith(kind) || type.startsWith(kind.replace('*', '')));
}

export function bindDrops(live: LiveCell): void {
  const fields = [...live.host.querySelectorAll<HTMLInputElement>('[data-asset]')];
  for (const field of fields) {
    field.addEventListener('change', () => {
      void use(live, field.dataset.asset!, [...field.files!]);
      // Otherwise choosing the same file again would be no change.
      field.value = '';
    });
  }

  for (const zone of [live.part('stage'), live.part('controls')]) {
    zone?.addEventListener('dragover', (event) => event.preventDefault());
    zone?.addEventListener('drop', (event) => {
      event.preventDefault();
      const files = [...event.dataTransfer!.files];
      const taken = (field: HTMLInputElement): number => files.filter((file) => accepts(field, file)).length;
      const field = fields.toSorted((a, b) => taken(b) - taken(a))[0];
      void use(live, field.dataset.asset!, files);
    });
  }
}
