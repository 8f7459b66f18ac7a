// Making resources, and asking how they lie in a buffer.
import { format, invalid, member, notCovered, struct, uint, whole, within, wrong } from '../arguments';
import { ENUMS } from '../constants';
import type { Device } from '../device';
import { copyableFootprints, fullMipCount } from '../footprints';
import { formatInfo } from '../formats';
import { direct, type Handlers } from '../handler';
import { impossibleState } from './barriers';
import { setLayout } from './enhanced-barriers';
import { Buffer, Texture, type HeapType, type Resource, type ResourceDesc } from './resource';
import { LAYOUT, STATE, stateName, statesOfLayout } from './usage';

const { BUFFER, TEXTURE2D } = ENUMS.D3D12_RESOURCE_DIMENSION;
const FLAG = ENUMS.D3D12_RESOURCE_FLAG;
export const LARGEST_TEXTURE = 16384;
const MOST_SLICES = 2048;
/** The counts that WebGPU has. */
export const SAMPLE_COUNTS = [1, 4];
const FIXED_STATES: Record<HeapType, number> = {
  DEFAULT: STATE.COMMON,
  UPLOAD: STATE.GENERIC_READ,
  READBACK: STATE.COPY_DEST,
};

export function readSampleCount(sampleDesc: unknown): number {
  const count = uint(struct(sampleDesc ?? {}, 'SampleDesc').Count, 'SampleDesc.Count');
  return SAMPLE_COUNTS.includes(count) ? count : wrong('SampleDesc.Count', '1 or 4 on this device', count);
}

export function readDesc(value: unknown): ResourceDesc {
  const desc = struct(value, 'The description');
  const dimension = member('D3D12_RESOURCE_DIMENSION', desc.Dimension, 'Dimension');
  if (dimension === 'UNKNOWN') wrong('Dimension', 'BUFFER or TEXTURE2D', 0);
  if (dimension !== 'BUFFER' && dimension !== 'TEXTURE2D')
    notCovered(`D3D12_RESOURCE_DIMENSION_${dimension}`);
  const SampleDesc = { Count: readSampleCount(desc.SampleDesc), Quality: 0 };
  const common = {
    Alignment: uint(desc.Alignment, 'Alignment'),
    Flags: within(desc.Flags, 'Flags', 0, 0x3f),
    SampleDesc,
  };
  if (dimension === 'BUFFER') {
    const [Height, DepthOrArraySize, MipLevels] = ['Height', 'DepthOrArraySize', 'MipLevels'].map((field) =>
      desc[field] === 1 ? 1 : wrong(`A buffer's ${field}`, '1', desc[field] ?? 0),
    );
    const Layout = ENUMS.D3D12_TEXTURE_LAYOUT.ROW_MAJOR;
    if (desc.Layout !== Layout || desc.Format || SampleDesc.Count > 1)
      invalid("A buffer's Layout is ROW_MAJOR, its Format UNKNOWN, and it has one sample.");
    const Width = whole(desc.Width, 'Width') || wrong('Width', 'at least 1', 0);
    return { ...common, Dimension: BUFFER, Width, Height, DepthOrArraySize, MipLevels, Format: 0, Layout };
  }
  const Width = within(desc.Width, 'Width', 1, LARGEST_TEXTURE);
  const Height = within(desc.Height, 'Height', 1, LARGEST_TEXTURE);
  const mostMips = SampleDesc.Count > 1 ? 1 : fullMipCount(Width, Height);
  return {
    ...common,
    Dimension: TEXTURE2D,
    Width,
    Height,
    DepthOrArraySize: within(desc.DepthOrArraySize, 'DepthOrArraySize', 1, MOST_SLICES),
    MipLevels: within(desc.MipLevels, 'MipLevels', 0, mostMips) || mostMips,
    Format: format(desc.Format, 'Format').value,
    Layout: 0,
  };
}

function checkFlags({ Dimension, Flags, Format, Width, Height, SampleDesc }: ResourceDesc): void {
  const target = Flags & (FLAG.ALLOW_RENDER_TARGET | FLAG.ALLOW_DEPTH_STENCIL);
  if (Dimension === BUFFER)
    return void (target && invalid('A buffer cannot be a render target or a depth buffer.'));
  const { name, block, depth, type } = formatInfo(Format)!;
  if (Flags & FLAG.ALLOW_DEPTH_STENCIL) {
    if (Flags & (FLAG.ALLOW_RENDER_TARGET | FLAG.ALLOW_UNORDERED_ACCESS))
      invalid('A depth buffer cannot also be a render target or a UAV.');
    if (!depth && type !== 'TYPELESS')
      invalid(`ALLOW_DEPTH_STENCIL needs a depth or TYPELESS format, and not ${name}.`);
  } else if ((depth || block > 1) && Flags & (FLAG.ALLOW_RENDER_TARGET | FLAG.ALLOW_UNORDERED_ACCESS))
    invalid(`A texture of ${name} cannot be a render target or a UAV.`);
  if (Width % block || Height % block)
    invalid(`The width and height of a ${name} texture are multiples of ${block}.`);
  if (SampleDesc.Count! > 1 && (!target || Flags & FLAG.ALLOW_UNORDERED_ACCESS))
    invalid('A multisampled texture is a render target or a depth buffer, and never a UAV.');
}

function create(device: Device, properties: unknown, description: unknown, state: number): Resource {
  device.requireHealthy();
  const { runtime } = device;
  const heap = member('D3D12_HEAP_TYPE', struct(properties, 'The heap properties').Type, "The heap's Type");
  if (heap === 'CUSTOM') notCovered('D3D12_HEAP_TYPE_CUSTOM');
  const desc = readDesc(description);
  checkFlags(desc);
  if (heap !== 'DEFAULT' && (desc.Dimension !== BUFFER || desc.Flags & FLAG.ALLOW_UNORDERED_ACCESS))
    runtime.refuse(
      'CREATERESOURCEANDHEAP_INVALIDHEAPPROPERTIES',
      'E_INVALIDARG',
      `Heaps of type ${heap} hold plain buffers only: no textures, and no UAVs.`,
    );
  const impossible = impossibleState(
    { name: 'The resource', allows: (flag) => (desc.Flags & FLAG[flag]) !== 0 },
    state,
  );
  if (impossible) runtime.refuse(impossible[0], 'E_INVALIDARG', impossible[1]);
  if (desc.Dimension !== BUFFER) return new Texture(device, desc, formatInfo(desc.Format)!, state);

  const fixed = FIXED_STATES[heap];
  if (state !== STATE.COMMON && state !== fixed) {
    const message = `A buffer in a heap of type ${heap} starts in ${stateName(fixed)}, and not in ${stateName(state)}.`;
    if (heap === 'DEFAULT') runtime.report('CREATERESOURCE_STATE_IGNORED', message);
    else runtime.refuse('RESOURCE_BARRIER_INVALID_HEAP', 'E_INVALIDARG', message);
  }
  return new Buffer(device, desc, heap, fixed);
}

export const RESOURCE_CREATION: Handlers = {
  CreateCommittedResource: direct((device: Device, heap, _, desc, state) =>
    create(device, heap, desc, uint(state, 'The initial state')),
  ),

  CreateCommittedResource3: direct((device: Device, heap, _, desc, initialLayout) => {
    const { runtime } = device;
    if (!runtime.host.capabilities.enhancedBarriers)
      runtime.refuse(
        'ENHANCED_BARRIERS_NOT_SUPPORTED',
        'E_INVALIDARG',
        'CreateCommittedResource3 is called on a device that has no enhanced barriers.',
      );
    const layout = LAYOUT[member('D3D12_BARRIER_LAYOUT', initialLayout, 'The initial layout')];
    const isBuffer = readDesc(desc).Dimension === BUFFER;
    if (isBuffer && layout !== LAYOUT.UNDEFINED)
      runtime.refuse(
        'INCOMPATIBLE_BARRIER_LAYOUT',
        'E_INVALIDARG',
        'A buffer has no layout: create it with D3D12_BARRIER_LAYOUT_UNDEFINED.',
      );
    const resource = create(device, heap, desc, isBuffer ? STATE.COMMON : statesOfLayout(layout));
    resource.enhanced = true;
    if (!isBuffer) for (const subresource of resource.subresources) setLayout(subresource, layout);
    return resource;
  }),

  GetCopyableFootprints: direct((device: Device, description, firstSubresource, subresources, baseOffset) => {
    const desc = readDesc(description);
    const first = uint(firstSubresource, 'The first subresource');
    const count = uint(subresources, 'The number of subresources');
    if (formatInfo(desc.Format)?.stencil) notCovered('The footprint of a format with stencil');
    return (
      copyableFootprints(desc, first, count, whole(baseOffset ?? 0, 'The base offset')) ??
      device.runtime.refuse(
        'GETCOPYABLEFOOTPRINTS_INVALIDSUBRESOURCERANGE',
        'E_INVALIDARG',
        `This asks for ${count} subresources from number ${first}, of a resource that has ${desc.MipLevels * desc.DepthOrArraySize}.`,
      )
    );
  }),
};
