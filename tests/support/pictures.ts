import { encode } from 'fast-png';
import sharp from 'sharp';

/** Four bytes a pixel. */
export interface Image {
  width: number;
  height: number;
  pixels: ArrayLike<number>;
}

export async function readImage(file: string | Buffer): Promise<Image> {
  const { data, info } = await sharp(file).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, pixels: data };
}

export function plainPng(width: number, height: number, colour = [0, 0, 0]) {
  const data = Uint8Array.from({ length: 3 * width * height }, (_, at) => colour[at % 3]);
  return Buffer.from(encode({ width, height, channels: 3, data }));
}

/** The share of pixels in which some channel differs by more than `tolerance` of 255. */
export function changedShare(a: ArrayLike<number>, b: ArrayLike<number>, tolerance = 12) {
  if (a.length === 0 || a.length !== b.length) throw new Error('Only pictures of one size can be compared.');
  let changed = 0;
  for (let at = 0; at < a.length; at += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(a[at + channel] - b[at + channel]) > tolerance)) changed++;
  }
  return changed / (a.length / 4);
}

const TILES = { across: 48, down: 24 };
/** Lossy WebP moves a tile's mean by up to 12 of 255, and most by 2. */
const TILE_TOLERANCE = 16;
/** Another CPU may round a few edges or particles the other way. */
const STRAY_TILES = 0.005;

/** The mean of each channel in each tile, four to a tile. */
function tileMeans({ width, height, pixels }: Image) {
  const sums = new Float64Array(4 * TILES.across * TILES.down);
  for (let y = 0; y < height; y++) {
    const row = Math.floor(((y + 0.5) * TILES.down) / height) * TILES.across;
    for (let x = 0; x < width; x++) {
      const tile = 4 * (row + Math.floor(((x + 0.5) * TILES.across) / width));
      for (let channel = 0; channel < 3; channel++)
        sums[tile + channel] += pixels[4 * (y * width + x) + channel];
      sums[tile + 3]++;
    }
  }
  return sums.map((sum, at) => sum / sums[at - (at % 4) + 3]);
}

/** Whether nothing was presented, or only black. */
export function isBlank(image?: Image) {
  return !image || !Array.prototype.some.call(image.pixels, (value, at) => at % 4 < 3 && value > 0);
}

/** Throws unless `drawn` looks like the picture in `file`, tile by tile. It may have another size. */
export async function assertLooksLike(drawn: Image | undefined, file: string) {
  if (!drawn || drawn.width < TILES.across || drawn.height < TILES.down)
    throw new Error(`There is no picture to compare with ${file}.`);
  const share = changedShare(tileMeans(drawn), tileMeans(await readImage(file)), TILE_TOLERANCE);
  if (share > STRAY_TILES)
    throw new Error(
      `${(100 * share).toFixed(1)}% of the picture differs from ${file}. If that is meant, renew it with \`npm run pictures\`.`,
    );
}
