// Decoded pictures as material maps.
import { paintImage, type Image } from '../scene/images';
import { decodeSrgb } from '../srgb';
import type { Vector } from '../vectors';

const LINEAR = Float32Array.from({ length: 256 }, (_, byte) => byte / 255);
const FROM_SRGB = LINEAR.map(decodeSrgb);

export interface Reading {
  srgb?: boolean;
  /** The one channel that holds the map, if it is not a colour. */
  channel?: number;
  adjust?(value: number, channel: number): number;
}

/** Stretches a picture to a square whose side is a power of two, and at most `largestSide`. */
export function readBitmap(
  bitmap: ImageBitmap,
  largestSide: number,
  { srgb, channel, adjust = (value) => value }: Reading,
): Image {
  const side = Math.min(largestSide, 2 ** Math.ceil(Math.log2(Math.max(bitmap.width, bitmap.height))));
  const context = new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true })!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, side, side);
  const { data } = context.getImageData(0, 0, side, side);
  const table = srgb ? FROM_SRGB : LINEAR;
  const read = (texel: number, index: number): number =>
    adjust(table[data[4 * texel + (channel ?? index)]], index);
  return paintImage(side, side, (_u, _v, texel): Vector => [read(texel, 0), read(texel, 1), read(texel, 2)]);
}
