import { TGALoader } from 'three/addons/loaders/TGALoader.js';
import { checkSize, imageOf, viewOf, type Image } from './image';
import { CUT_SHORT, damaged } from './refusal';

const HEADER_BYTES = 18;
const RUN_LENGTH = 8;

/** Where its pixels end. The loader takes what is missing for black. */
function endOf(bytes: Uint8Array, pixels: number): number {
  const size = Math.ceil(bytes[16] / 8);
  let at = HEADER_BYTES + bytes[0] + bytes[1] * viewOf(bytes).getUint16(5, true) * Math.ceil(bytes[7] / 8);
  if (!(bytes[2] & RUN_LENGTH)) return at + pixels * size;
  for (let left = pixels; left > 0 && at <= bytes.length;) {
    const count = (bytes[at] & 0x7f) + 1;
    at += 1 + (bytes[at] & 0x80 ? 1 : count) * size;
    left -= count;
  }
  return at;
}

export function readTga(bytes: Uint8Array): Image {
  if (bytes.length < HEADER_BYTES) throw damaged(CUT_SHORT);
  const [width, height] = [12, 14].map((at) => viewOf(bytes).getUint16(at, true));
  checkSize(width, height, 4 * width * height);
  if (endOf(bytes, width * height) > bytes.length) throw damaged(CUT_SHORT);
  return imageOf(width, height, new TGALoader().parse(bytes.slice().buffer).data!);
}
