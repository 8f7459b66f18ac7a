// DXGI formats as WebGPU's, with what the device can do with each (WebGPU, "Texture Format Capabilities").
import type { CreateTexture, Format } from '../d3d12/trace';
import { unsupported } from './problems';

export interface TextureFormat {
  /** Never an sRGB format: that is a matter of the view. */
  name: GPUTextureFormat;
  srgb?: GPUTextureFormat;
  sample: 'float' | 'uint' | 'sint' | 'depth';
  /** Bytes in a block, which is `block` texels wide and high. */
  bytes: number;
  block: number;
  stencil: boolean;
  renders: boolean;
  multisamples: boolean;
  resolves: boolean;
  blends: boolean;
  filters: boolean;
  stores: boolean;
  readsAndWrites: boolean;
}

/** By DXGI's channels: WebGPU's name for them, the bytes in a block, and the type that TYPELESS stands for. */
const CHANNELS: Record<string, [prefix: string, bytes: number, typeless: string]> = {
  R8: ['r8', 1, 'UNORM'],
  R8G8: ['rg8', 2, 'UNORM'],
  R8G8B8A8: ['rgba8', 4, 'UNORM'],
  B8G8R8A8: ['bgra8', 4, 'UNORM'],
  R16: ['r16', 2, 'FLOAT'],
  R16G16: ['rg16', 4, 'FLOAT'],
  R16G16B16A16: ['rgba16', 8, 'FLOAT'],
  R32: ['r32', 4, 'FLOAT'],
  R32G32: ['rg32', 8, 'FLOAT'],
  R32G32B32A32: ['rgba32', 16, 'FLOAT'],
  R10G10B10A2: ['rgb10a2', 4, 'UNORM'],
  R11G11B10: ['rg11b10u', 4, 'FLOAT'],
  BC1: ['bc1-rgba-', 8, 'UNORM'],
  BC2: ['bc2-rgba-', 16, 'UNORM'],
  BC3: ['bc3-rgba-', 16, 'UNORM'],
  BC4: ['bc4-r-', 8, 'UNORM'],
  BC5: ['bc5-rg-', 16, 'UNORM'],
  BC6H: ['bc6h-rgb-', 16, 'UF16'],
  BC7: ['bc7-rgba-', 16, 'UNORM'],
};

const TYPES: Record<string, string> = {
  UNORM: 'unorm',
  SNORM: 'snorm',
  UINT: 'uint',
  SINT: 'sint',
  FLOAT: 'float',
  UF16: 'ufloat',
  SF16: 'float',
};

const DEPTH_FORMATS: Record<Format, [name: GPUTextureFormat, bytes: number]> = {
  D16_UNORM: ['depth16unorm', 2],
  R16_TYPELESS: ['depth16unorm', 2],
  D32_FLOAT: ['depth32float', 4],
  R32_TYPELESS: ['depth32float', 4],
  D24_UNORM_S8_UINT: ['depth24plus-stencil8', 4],
  R24G8_TYPELESS: ['depth24plus-stencil8', 4],
  D32_FLOAT_S8X24_UINT: ['depth32float-stencil8', 4],
  R32G8X24_TYPELESS: ['depth32float-stencil8', 4],
};

function depthFormat(name: GPUTextureFormat, bytes: number): TextureFormat {
  const cannot = { resolves: false, blends: false, filters: false, stores: false, readsAndWrites: false };
  const stencil = name.endsWith('stencil8');
  return { name, sample: 'depth', bytes, block: 1, stencil, renders: true, multisamples: true, ...cannot };
}

export function colorFormat({ features }: GPUDevice, format: Format): TextureFormat {
  const [channels, declared] = format.split('_');
  const [prefix, bytes, typeless] = CHANNELS[channels] ?? [];
  const type = TYPES[declared === 'TYPELESS' ? typeless : declared];
  if (!prefix || !type) throw unsupported(`WebGPU has no textures of format ${format}.`);

  const name = (prefix + type) as GPUTextureFormat;
  const tier1 = features.has('texture-formats-tier1');
  const compressed = name.startsWith('bc');
  const normalized16 = /16[us]norm/.test(name);
  const wide = name.includes('32');
  if (normalized16 && !tier1) throw unsupported(`This adapter lacks ${format} (texture-formats-tier1).`);
  if (compressed && !features.has('texture-compression-bc')) {
    throw unsupported(`This adapter lacks ${format} (texture-compression-bc).`);
  }

  const sample = type === 'uint' || type === 'sint' ? type : 'float';
  const renders =
    name === 'rg11b10ufloat'
      ? features.has('rg11b10ufloat-renderable')
      : !compressed && (type !== 'snorm' || tier1);
  return {
    name,
    srgb: /^(rgba8|bgra8|bc.-rgba-)unorm$/.test(name) ? (`${name}-srgb` as GPUTextureFormat) : undefined,
    sample,
    bytes,
    block: compressed ? 4 : 1,
    stencil: false,
    renders,
    multisamples: renders && (!wide || name === 'r32float'),
    resolves: sample === 'float' && !wide && !normalized16,
    blends: sample === 'float' && (!wide || features.has('float32-blendable')),
    filters: sample === 'float' && !normalized16 && (!wide || features.has('float32-filterable')),
    stores: wide || (tier1 ? !/^b/.test(name) : name.startsWith('rgba')),
    readsAndWrites:
      name.startsWith('r32') ||
      (features.has('texture-formats-tier2') && /^r(gba)?(8unorm|\d+(float|[us]int))$/.test(name)),
  };
}

/** What a texture is kept as. Where shaders cannot write its format, that is one with four channels. */
export function storedFormat(device: GPUDevice, texture: CreateTexture, type: Format): TextureFormat {
  const depth = DEPTH_FORMATS[type];
  if (depth?.[0] === 'depth32float-stencil8' && !device.features.has(depth[0]))
    throw unsupported(`This adapter lacks ${type} (${depth[0]}).`);
  if (depth && (texture.depthStencil || !/^R\d+_/.test(type))) return depthFormat(...depth);
  // Few adapters have 16-bit UNORM and SNORM, and halves will do for what is drawn rather than uploaded.
  const asHalves = texture.renderTarget && !device.features.has('texture-formats-tier1');
  const format = colorFormat(device, asHalves ? type.replace(/16_[US]NORM/, '16_FLOAT') : type);
  if (!texture.unorderedAccess || format.stores) return format;
  if (format.sample !== 'float') return colorFormat(device, `R16G16B16A16_${format.sample.toUpperCase()}`);
  return colorFormat(device, format.name.endsWith('8unorm') ? 'R8G8B8A8_UNORM' : 'R16G16B16A16_FLOAT');
}

/** Whether a view reads the channels of one format as another type. */
export function reinterprets(held: Format, view: Format): boolean {
  const [channels, declared] = held.split('_');
  const [viewChannels, viewType] = view.split('_');
  const typeOf = (type: string): string => (type === 'TYPELESS' ? CHANNELS[channels]?.[2] : type);
  return channels === viewChannels && typeOf(viewType) !== typeOf(declared);
}

export interface VertexFormat {
  name: GPUVertexFormat;
  bytes: number;
}

/** `scalar` is what the shader declares: like D3D, a 32-bit element is read as that, whatever it claims. */
export function vertexFormat(format: Format, scalar: 'float' | 'int' | 'uint'): VertexFormat {
  if (format === 'R10G10B10A2_UNORM') return { name: 'unorm10-10-10-2', bytes: 4 };
  if (format === 'B8G8R8A8_UNORM') return { name: 'unorm8x4-bgra', bytes: 4 };
  const [, channels, bits, declared] =
    /^(R(8|16|32)(?:[GBA]\2)*)_(FLOAT|[US]NORM|[US]INT)$/.exec(format) ?? [];
  if (!channels) throw unsupported(`WebGPU has no vertex elements of format ${format}.`);
  const count = channels.replace(/\d/g, '').length;
  const type = bits === '32' ? scalar.replace(/^int/, 'sint') : TYPES[declared];
  const name = `${type}${bits}${count > 1 ? `x${count}` : ''}` as GPUVertexFormat;
  return { name, bytes: (count * Number(bits)) / 8 };
}
