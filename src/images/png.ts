// Every kind of PNG as RGBA. Its values are kept as they are stored: gamma and colour profiles are not applied.
import { decode } from 'fast-png';
import { Unzlib } from 'fflate';
import { joinBytes } from '../text/bytes';
import { asciiAt, checkSize, imageOf, viewOf, type Image } from './image';
import { CUT_SHORT, damaged, Refusal } from './refusal';

const SIGNATURE_BYTES = 8;
const CHANNELS: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const INDEXED = 3;
/** A byte inflates to a thousand at most. */
const BYTES_INFLATED_AT_ONCE = 1 << 14;
/** Where each pass of an interlaced picture starts, and its steps: x, y, across, down. */
const PASSES = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

interface Chunk {
  type: string;
  whole: Uint8Array;
  data: Uint8Array;
}

function chunksOf(bytes: Uint8Array): Chunk[] {
  const chunks: Chunk[] = [];
  for (let at = SIGNATURE_BYTES; chunks.at(-1)?.type !== 'IEND';) {
    const end = at + 12 + (at + 4 <= bytes.length ? viewOf(bytes).getUint32(at) : 0);
    if (end > bytes.length) throw damaged(CUT_SHORT);
    chunks.push({
      type: asciiAt(bytes, at + 4, 4),
      whole: bytes.subarray(at, end),
      data: bytes.subarray(at + 8, end - 4),
    });
    at = end;
  }
  if (chunks[0].type !== 'IHDR' || chunks[0].data.length !== 13) throw damaged('it has no header');
  return chunks;
}

/** The decoder would inflate whatever is there, and take what is missing for black. */
function checkInflatedSize(deflated: Uint8Array, expected: number): void {
  let size = 0;
  const inflater = new Unzlib(({ length }) => (size += length));
  try {
    for (let at = 0; at < deflated.length && size <= 2 * expected; at += BYTES_INFLATED_AT_ONCE)
      inflater.push(
        deflated.subarray(at, at + BYTES_INFLATED_AT_ONCE),
        at + BYTES_INFLATED_AT_ONCE >= deflated.length,
      );
  } catch {
    // What came before the fault is judged by its size.
  }
  if (size < expected || size > 2 * expected) throw damaged('its pixels do not fit its size');
}

export function readPng(bytes: Uint8Array): Image {
  const chunks = chunksOf(bytes);
  const header = chunks[0].data;
  const [width, height] = [0, 4].map((at) => viewOf(header).getUint32(at));
  const { 8: depth, 9: colorType, 12: interlaced } = header;
  const channels = CHANNELS[colorType];
  if (!channels) throw damaged(`PNG has no colour type ${colorType}`);
  checkSize(width, height, width * height * (depth === 16 ? 12 : 4));
  if (interlaced && depth < 8)
    throw new Refusal('is interlaced, with under 8 bits a pixel. Save it without interlacing.');

  const rowBytes = (pixels: number): number => Math.ceil((pixels * channels * depth) / 8);
  const filteredBytes = (interlaced ? PASSES : [[0, 0, 1, 1]])
    .filter(([x]) => x < width)
    .map(
      ([x, y, across, down]) =>
        (1 + rowBytes(Math.ceil((width - x) / across))) * Math.ceil((height - y) / down),
    )
    .reduce((sum, size) => sum + size);
  const dataOf = (wanted: string): Uint8Array[] =>
    chunks.filter(({ type }) => type === wanted).map(({ data }) => data);
  checkInflatedSize(joinBytes(dataOf('IDAT')), filteredBytes);
  const needed = chunks
    .filter(({ type }, index) => index === 0 || /^(IDAT|IEND)$/.test(type))
    .map(({ whole }) => whole);
  const { data } = decode(joinBytes([bytes.subarray(0, SIGNATURE_BYTES), ...needed]), {
    checkCrc: true,
  });

  const [[palette], [transparency]] = [dataOf('PLTE'), dataOf('tRNS')];
  if (colorType === INDEXED && !palette) throw damaged('it has no palette');
  // Where there is no alpha channel, one colour may stand for transparent.
  const clear =
    transparency?.length === 2 * channels &&
    [0, 1, 2].map((c) => viewOf(transparency).getUint16(2 * (c % channels)));
  const most = 2 ** depth - 1;
  const rgba = new (depth === 16 ? Uint16Array : Uint8Array)(4 * width * height);
  const scale = depth < 8 ? 255 / most : 1;
  const isGrey = channels < 3;
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++, to += 4) {
      const from = (y * width + x) * channels;
      const bit = x * depth;
      const first =
        depth < 8 ? (data[y * rowBytes(width) + (bit >> 3)] >> (8 - depth - (bit & 7))) & most : data[from];
      if (colorType === INDEXED) {
        for (let channel = 0; channel < 3; channel++) rgba[to + channel] = palette[3 * first + channel];
        rgba[to + 3] = transparency?.[first] ?? 255;
        continue;
      }
      const green = isGrey ? first : data[from + 1];
      const blue = isGrey ? first : data[from + 2];
      const isClear = clear && first === clear[0] && green === clear[1] && blue === clear[2];
      rgba[to] = first * scale;
      rgba[to + 1] = green * scale;
      rgba[to + 2] = blue * scale;
      rgba[to + 3] = channels % 2 === 0 ? data[from + channels - 1] : isClear ? 0 : most * scale;
    }
  }
  if (rgba instanceof Uint8Array) return imageOf(width, height, rgba);
  // Few adapters can filter 16-bit UNORM textures.
  const rounded = new Uint8Array(rgba.length).map((_, at) => Math.round(rgba[at] / 257));
  return { ...imageOf(width, height, rounded), pixels16: rgba };
}
