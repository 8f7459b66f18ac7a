// An image as `asset` gives it, and the sizes that one may have.
import { formatInfo, type FormatInfo } from '../d3d12/formats';
import { Refusal } from './refusal';

/** A side is D3D12's limit. The bytes leave a program, which has 256 MB, room to copy them. */
export const IMAGE_LIMITS = { side: 16_384, bytes: 96 << 20 };

export type Image = {
  width: number;
  height: number;
  depth: number;
  /** Six for each cube. */
  arraySize: number;
  cube: boolean;
  mips: number;
  format: number;
  /** Of the first mip. */
  rowPitch: number;
  /** Every subresource in D3D12's order, top row first, with no padding. */
  pixels: Uint8Array;
  /** All the bits of a 16-bit PNG, as RGBA. */
  pixels16?: Uint16Array;
};

export const RGBA8 = formatInfo('R8G8B8A8_UNORM')!;

/** Call it with what a header declares, before anything is allocated. */
export function checkSize(width: number, height: number, bytes: number): void {
  const size = `is ${width} × ${height}`;
  if (!(width > 0 && height > 0)) throw new Refusal(`${size}, so it has no pixels.`);
  if (Math.max(width, height) > IMAGE_LIMITS.side)
    throw new Refusal(`${size}. The limit is ${IMAGE_LIMITS.side} a side.`);
  if (bytes > IMAGE_LIMITS.bytes)
    throw new Refusal(
      `${size}, and needs ${Math.ceil(bytes / 2 ** 20)} MB. The limit is ${IMAGE_LIMITS.bytes >> 20} MB: make it smaller.`,
    );
}

export function imageOf(
  width: number,
  height: number,
  data: ArrayBufferView,
  format: FormatInfo = RGBA8,
): Image {
  return {
    ...{ width, height, depth: 1, arraySize: 1, cube: false, mips: 1 },
    format: format.value,
    rowPitch: Math.ceil(width / format.block) * format.bytes,
    pixels: new Uint8Array(data.buffer, data.byteOffset, data.byteLength),
  };
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export function asciiAt(bytes: Uint8Array, start: number, length: number): string {
  return String.fromCharCode(...bytes.subarray(start, start + length));
}
