// A JPEG as RGBA, as it is stored: a camera's note of which way is up is not applied.
import { decode } from 'jpeg-js';
import { checkSize, IMAGE_LIMITS, imageOf, viewOf, type Image } from './image';
import { CUT_SHORT, damaged, Refusal } from './refusal';

/** Baseline, extended and progressive. */
const FRAMES = [0xc0, 0xc1, 0xc2];
const OTHER_FRAMES = [0xc3, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf];
/** The decoder holds four bytes for each sample, and several copies of the result. */
const WORKING_MEGABYTES = 8 * (IMAGE_LIMITS.bytes >> 20);

function checkHeader(bytes: Uint8Array): void {
  const view = viewOf(bytes);
  for (let at = 2; at + 9 <= bytes.length;) {
    const marker = bytes[at + 1];
    if (bytes[at] !== 0xff || marker === 0xff) at++;
    else if (OTHER_FRAMES.includes(marker) || (FRAMES.includes(marker) && bytes[at + 4] !== 8))
      throw new Refusal('is a lossless, arithmetic or 12-bit JPEG. Save it as an ordinary JPEG, or as PNG.');
    else if (FRAMES.includes(marker)) {
      const [height, width] = [view.getUint16(at + 5), view.getUint16(at + 7)];
      return checkSize(width, height, 4 * width * height);
    } else at += 2 + view.getUint16(at + 2);
  }
  throw damaged(CUT_SHORT);
}

export function readJpeg(bytes: Uint8Array): Image {
  checkHeader(bytes);
  const { width, height, data } = decode(bytes, { useTArray: true, maxMemoryUsageInMB: WORKING_MEGABYTES });
  return imageOf(width, height, data);
}
