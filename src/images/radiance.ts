// A Radiance .hdr picture.
import { HalfFloatType, type FloatType } from 'three';
import { HDRLoader } from 'three/addons/loaders/HDRLoader.js';
import { formatInfo } from '../d3d12/formats';
import { asciiAt, checkSize, imageOf, type Image } from './image';
import { CUT_SHORT, damaged, Refusal } from './refusal';

const HEADER_BYTES = 4096;

/** Ask first, as the loader would allocate whatever a header says. */
export function sizeOfRadiance(bytes: Uint8Array): { width: number; height: number; start: number } {
  const header = asciiAt(bytes, 0, HEADER_BYTES);
  if (!header.startsWith('#?')) throw new Refusal('is not a Radiance picture: it does not start with "#?".');
  const line = /^-Y (\d+) \+X (\d+)[ \r]*$/m.exec(header);
  const [, height, width] = line?.map(Number) ?? [];
  if (!line || !width || !height) throw new Refusal('does not give its size as "-Y height +X width".');
  return { width, height, start: line.index + line[0].length + 1 };
}

/** RGBA, top row first. */
export function decodeRadiance(
  bytes: Uint8Array,
  type: typeof FloatType | typeof HalfFloatType,
): Float32Array | Uint16Array {
  const { width, height, start } = sizeOfRadiance(bytes);
  const isEncoded = width >= 8 && bytes[start] === 2 && bytes[start + 1] === 2 && bytes[start + 2] < 0x80;
  const flatEnd = start + 4 * width * height;
  if (!isEncoded && bytes.length < flatEnd) throw damaged(CUT_SHORT);
  // The loader stops in silence where runs are cut short. Zeros are not a valid run, and make it say so.
  const padded = new Uint8Array(isEncoded ? bytes.length + 256 : flatEnd);
  padded.set(bytes.subarray(0, padded.length));
  return new HDRLoader().setDataType(type).parse(padded.buffer).data as Float32Array | Uint16Array;
}

/** In halves, which every adapter can filter. */
export function readRadiance(bytes: Uint8Array): Image {
  const { width, height } = sizeOfRadiance(bytes);
  checkSize(width, height, 8 * width * height);
  return imageOf(width, height, decodeRadiance(bytes, HalfFloatType), formatInfo('R16G16B16A16_FLOAT'));
}
