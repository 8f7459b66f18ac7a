// Clears of unordered access views.
import { code } from '../../findings/finding';
import { invalid } from '../arguments';
import { GPU_COST } from '../costs';
import {
  cpuSlot,
  describeDescriptor,
  DescriptorHeap,
  type BufferDescriptor,
  type Descriptor,
  type TextureDescriptor,
} from '../descriptors/heap';
import { formatInfo, type FormatInfo } from '../formats';
import type { RECT } from '../generated/core';
import type { Calls } from '../handler';
import { clipped, partsOfMip } from '../resources/rects';
import type { Resource } from '../resources/resource';
import { ACCESS, STATE, SYNC, type Usage } from '../resources/usage';
import { useBuffer, useTexture } from '../resources/use';
import { bitsOfColor, colorOfBits, repeatInto, texelOfBits } from '../texels';
import type { Command } from './allocator';
import { recorded, type List } from './list';

const HANDLE_RULE = 'CLEAR_UNORDERED_ACCESS_VIEW_INVALID_DESCRIPTOR_HANDLE';
const CLEARING: Usage = {
  as: 'the target of a UAV clear',
  state: STATE.UNORDERED_ACCESS,
  access: ACCESS.UNORDERED_ACCESS,
  stage: SYNC.CLEAR_UNORDERED_ACCESS_VIEW,
  reads: false,
  writes: true,
};

function fillBuffer(view: BufferDescriptor, pattern: Uint8Array, rects: RECT[]): Command {
  const { resource } = view;
  const spans = clipped(rects, view.size / pattern.length, 1);
  return (pass) => {
    for (const [left, , right] of spans) {
      const [offset, size] = [view.offset + left * pattern.length, (right - left) * pattern.length];
      const buffer = useBuffer(pass, resource, offset, size, CLEARING);
      const { predicate } = pass;
      if (predicate) resource.opaque = true;
      if (!resource.opaque) repeatInto(resource.bytesAt(offset, size), pattern);
      pass.runtime.host.trace?.({ op: 'fillBuffer', to: { buffer, offset, size }, pattern, predicate });
    }
  };
}

function fillTexture({ resource, view }: TextureDescriptor, color: number[], given: RECT[]): Command {
  const rects = partsOfMip(resource, view.firstMip, given);
  return (pass) => {
    const target = useTexture(pass, resource, view, { ...CLEARING, fills: !rects });
    pass.runtime.host.trace?.({ op: 'fillTexture', target, color, rects, predicate: pass.predicate });
  };
}

/** The CPU handle's descriptor is read now. */
function readView(
  list: List,
  handle: number,
  resource: Resource,
): BufferDescriptor | TextureDescriptor | undefined {
  const { runtime } = list;
  const slot = cpuSlot(list.device, handle, 'CBV_SRV_UAV');
  if (!slot) return undefined;
  const view = slot.heap.slots.get(slot.index);
  const holder = `The CPU handle is slot ${slot.index} of ${code(slot.heap.name)}`;
  if (slot.heap.shaderVisible)
    runtime.report(HANDLE_RULE, `${holder}, which is shader-visible, so the CPU cannot read it.`);
  else if (view?.type !== 'UAV' || !('resource' in view))
    runtime.report(
      HANDLE_RULE,
      `${holder}, which holds ${describeDescriptor(view)}, and no UAV of a resource.`,
    );
  else if (view.resource !== resource)
    runtime.report(
      'CLEARUNORDEREDACCESSVIEW_INVALID_RESOURCE_PTR',
      `${holder}, which views ${code(view.resource.name)}, but the call names ${code(resource.name)}.`,
    );
  else if (view.kind === 'buffer' && view.stride)
    runtime.report(
      'CLEARUNORDEREDACCESSVIEW_INCOMPATIBLE_WITH_STRUCTURED_BUFFERS',
      `${holder}, which views ${code(resource.name)} as a structured buffer.`,
    );
  else return view;
  return undefined;
}

function identityOf(view?: Descriptor): string {
  return JSON.stringify(view, (key, value) => (key === 'resource' ? value.handle : value));
}

/** `bitsFor` gives each channel's bits in the view's format. */
function clear(
  list: List,
  [gpuHandle, cpuHandle]: number[],
  resource: Resource,
  rects: RECT[],
  bitsFor: (format: FormatInfo) => number[],
): Command | undefined {
  const { runtime } = list;
  const view = readView(list, cpuHandle, list.use(resource));
  if (!view) return undefined;
  const format = formatInfo(view.kind === 'texture' ? view.view.format : (view.format ?? 'R32_UINT'))!;
  const bits = bitsFor(format);
  const fill =
    view.kind === 'buffer'
      ? fillBuffer(view, texelOfBits(format, bits), rects)
      : fillTexture(view, colorOfBits(format, bits), rects);
  const heap = runtime.ownerOf(gpuHandle);
  return (pass) => {
    const index =
      heap instanceof DescriptorHeap && pass.state.heaps.includes(heap)
        ? heap.indexOf(gpuHandle, heap.gpuStart)
        : undefined;
    if (index === undefined)
      return runtime.report(
        HANDLE_RULE,
        'The GPU handle names no slot of a heap that SetDescriptorHeaps has set.',
      );
    pass.requireAlive(heap as DescriptorHeap);
    const found = (heap as DescriptorHeap).readOnGpu(index, undefined);
    if (identityOf(found) !== identityOf(view))
      return runtime.report(
        HANDLE_RULE,
        `The GPU handle is slot ${index} of ${code(heap!.name)}, which holds ${describeDescriptor(found)}, and not the view that the CPU handle has.`,
      );
    pass.queue.spend(GPU_COST.clear);
    fill(pass);
  };
}

export const CALLS: Calls = {
  ID3D12GraphicsCommandList: {
    ClearUnorderedAccessViewUint: recorded('fill', (list, gpu, cpu, resource, values, rects = []) =>
      clear(list, [gpu, cpu], resource, rects, () =>
        values.length === 4 ? values : invalid(`A clear takes four values, and these are ${values.length}.`),
      ),
    ),
    ClearUnorderedAccessViewFloat: recorded('fill', (list, gpu, cpu, resource, values, rects = []) =>
      clear(list, [gpu, cpu], resource, rects, (format) =>
        format.type.endsWith('INT')
          ? invalid('This view holds integers. Clear it with ClearUnorderedAccessViewUint.')
          : bitsOfColor(format, values),
      ),
    ),
  },
};
