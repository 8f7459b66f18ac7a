// A DDS file already holds its subresources in D3D12's order. Only formats that the model lacks are converted.
import { formatInfo, type FormatInfo } from '../d3d12/formats';
import { RARE_CONSTANTS } from '../d3d12/generated/rare-names';
import { asciiAt, checkSize, imageOf, RGBA8, viewOf, type Image } from './image';
import { CUT_SHORT, damaged, Refusal } from './refusal';

/** Where the header's words lie. From `dxgiFormat` on they are the DX10 header's. */
const AT = {
  ...{ height: 12, width: 16, depth: 24, mips: 28, pixelFlags: 80, fourCC: 84, bits: 88, masks: 92 },
  ...{ caps2: 112, dxgiFormat: 128, dimension: 132, misc: 136, arraySize: 140, end: 148 },
};
const PIXELS = { hasAlpha: 0x1, alphaOnly: 0x2, fourCC: 0x4, luminance: 0x20000, signed: 0x80000 };
const CAPS2 = { cube: 0x200, allFaces: 0xfc00, volume: 0x200000 };
const [TEXTURE3D, MISC_CUBE, MOST_SLICES] = [4, 0x4, 2048];

/** By four letters, or by Direct3D 9's number. */
const FOUR_CC: Record<string, string> = {
  ...{ DXT1: 'BC1_UNORM', DXT2: 'BC2_UNORM', DXT3: 'BC2_UNORM', DXT4: 'BC3_UNORM', DXT5: 'BC3_UNORM' },
  ...{
    ATI1: 'BC4_UNORM',
    BC4U: 'BC4_UNORM',
    BC4S: 'BC4_SNORM',
    ATI2: 'BC5_UNORM',
    BC5U: 'BC5_UNORM',
    BC5S: 'BC5_SNORM',
  },
  ...{ 36: 'R16G16B16A16_UNORM', 110: 'R16G16B16A16_SNORM', 111: 'R16_FLOAT', 112: 'R16G16_FLOAT' },
  ...{ 113: 'R16G16B16A16_FLOAT', 114: 'R32_FLOAT', 115: 'R32G32_FLOAT', 116: 'R32G32B32A32_FLOAT' },
};

/** By bits in a texel, then the masks of red, green, blue and alpha, as DirectXTex maps them. */
const MASKED: Record<string, string> = {
  '32 ff ff00 ff0000 ff000000': 'R8G8B8A8_UNORM',
  '32 ff0000 ff00 ff ff000000': 'B8G8R8A8_UNORM',
  // Direct3D 9's writer swaps red and blue in the masks of this one.
  '32 3ff00000 ffc00 3ff c0000000': 'R10G10B10A2_UNORM',
  '32 ffff ffff0000 0 0': 'R16G16_UNORM',
  '32 ffffffff 0 0 0': 'R32_FLOAT',
  '16 ffff 0 0 0': 'R16_UNORM',
  '16 ff 0 0 ff00': 'R8G8_UNORM',
  '8 ff 0 0 0': 'R8_UNORM',
  'signed 32 ff ff00 ff0000 ff000000': 'R8G8B8A8_SNORM',
  'signed 32 ffff ffff0000 0 0': 'R16G16_SNORM',
  'signed 16 ff ff00 0 0': 'R8G8_SNORM',
};

/** Texels that become RGBA, by the bits in one and their masks. */
const WIDENED: Record<string, number[]> = {
  B8G8R8X8_UNORM: [32, 0xff0000, 0xff00, 0xff, 0],
  B8G8R8X8_UNORM_SRGB: [32, 0xff0000, 0xff00, 0xff, 0],
  B5G6R5_UNORM: [16, 0xf800, 0x7e0, 0x1f, 0],
  B5G5R5A1_UNORM: [16, 0x7c00, 0x3e0, 0x1f, 0x8000],
  B4G4R4A4_UNORM: [16, 0xf00, 0xf0, 0xf, 0xf000],
  A8_UNORM: [8, 0, 0, 0, 0xff],
};

interface Stored {
  format: FormatInfo;
  widen?: number[];
}

function refuseFormat(name: string): never {
  throw new Refusal(
    `has the format ${name}, which the model lacks. Save it in another, such as BC7_UNORM or R8G8B8A8_UNORM.`,
  );
}

function modernFormat(value: number): Stored {
  const format = formatInfo(value);
  if (format) return { format };
  const name = Object.keys(RARE_CONSTANTS)
    .find((name) => name.startsWith('DXGI_FORMAT_') && RARE_CONSTANTS[name] === value)
    ?.slice('DXGI_FORMAT_'.length);
  if (!name || !WIDENED[name]) refuseFormat(name ?? `number ${value}`);
  return { format: name.endsWith('SRGB') ? formatInfo('R8G8B8A8_UNORM_SRGB')! : RGBA8, widen: WIDENED[name] };
}

function legacyFormat(bytes: Uint8Array, word: (at: number) => number): Stored {
  const [flags, bits] = [word(AT.pixelFlags), word(AT.bits)];
  if (flags & PIXELS.fourCC) {
    const code = word(AT.fourCC) < 256 ? String(word(AT.fourCC)) : asciiAt(bytes, AT.fourCC, 4);
    return { format: formatInfo(FOUR_CC[code]) ?? refuseFormat(JSON.stringify(code)) };
  }
  const masks = [0, 4, 8, 12].map((offset) => word(AT.masks + offset));
  if (!(flags & (PIXELS.hasAlpha | PIXELS.alphaOnly | PIXELS.signed))) masks[3] = 0;
  const key = `${flags & PIXELS.signed ? 'signed ' : ''}${bits} ${masks.map((mask) => mask.toString(16)).join(' ')}`;
  if (MASKED[key]) return { format: formatInfo(MASKED[key])! };
  if (flags & PIXELS.signed || ![8, 16, 24, 32].includes(bits) || !masks.some(Boolean))
    refuseFormat(`of ${bits} bits with these masks`);
  if (flags & PIXELS.luminance) masks.fill(masks[0], 1, 3);
  return { format: RGBA8, widen: [bits, ...masks] };
}

function widened(data: Uint8Array, [bits, ...masks]: number[]): Uint8Array {
  const size = bits / 8;
  const rgba = new Uint8Array((4 * data.length) / size);
  for (let from = 0, to = 0; from < data.length; from += size) {
    let texel = 0;
    for (let byte = 0; byte < size; byte++) texel |= data[from + byte] << (8 * byte);
    for (let channel = 0; channel < 4; channel++) {
      const mask = masks[channel];
      rgba[to++] = mask ? Math.round((255 * ((texel & mask) >>> 0)) / mask) : channel === 3 ? 255 : 0;
    }
  }
  return rgba;
}

export function readDds(bytes: Uint8Array): Image {
  const isModern = asciiAt(bytes, AT.fourCC, 4) === 'DX10';
  const start = isModern ? AT.end : AT.dxgiFormat;
  if (bytes.length < start) throw damaged(CUT_SHORT);
  const word = (at: number): number => viewOf(bytes).getUint32(at, true);
  const { format, widen } = isModern ? modernFormat(word(AT.dxgiFormat)) : legacyFormat(bytes, word);
  const [width, height, mips] = [word(AT.width), word(AT.height), word(AT.mips) || 1];
  const isVolume = isModern ? word(AT.dimension) === TEXTURE3D : word(AT.caps2) & CAPS2.volume;
  const cube = Boolean(isModern ? word(AT.misc) & MISC_CUBE : word(AT.caps2) & CAPS2.cube);
  if (cube && !isModern && (word(AT.caps2) & CAPS2.allFaces) !== CAPS2.allFaces)
    throw new Refusal('is a cube without all six faces.');
  const depth = (isVolume && word(AT.depth)) || 1;
  const arraySize = ((isModern && word(AT.arraySize)) || 1) * (cube ? 6 : 1);
  if (Math.max(depth, arraySize) > MOST_SLICES)
    throw new Refusal(`has ${Math.max(depth, arraySize)} slices. The limit is ${MOST_SLICES}.`);
  checkSize(width, height, 0);
  if (mips > 1 + Math.log2(Math.max(width, height, depth)))
    throw damaged(`${width} × ${height} cannot have ${mips} mips`);
  if (width % format.block || height % format.block)
    throw new Refusal(
      `is ${width} × ${height}. In D3D12 the sides of a ${format.family} texture are multiples of 4.`,
    );

  let blocks = 0;
  for (let mip = 0; mip < mips; mip++) {
    const [across, down, deep] = [width, height, depth].map((side) => Math.max(1, side >> mip));
    blocks += Math.ceil(across / format.block) * Math.ceil(down / format.block) * deep * arraySize;
  }
  checkSize(width, height, blocks * format.bytes);
  const end = start + blocks * (widen ? widen[0] / 8 : format.bytes);
  if (end > bytes.length) throw damaged(CUT_SHORT);
  const pixels = widen ? widened(bytes.subarray(start, end), widen) : bytes.slice(start, end);
  return { ...imageOf(width, height, pixels, format), depth, arraySize, cube, mips };
}
