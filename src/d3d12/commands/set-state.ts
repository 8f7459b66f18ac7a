// The commands that set what a pipeline leaves open, and ExecuteBundle.
import { code } from '../../findings/finding';
import {
  array,
  color,
  float,
  invalid,
  member,
  notCovered,
  struct,
  uint,
  whole,
  within,
  wrong,
  type Struct,
} from '../arguments';
import { cpuSlot, type Slot, type TextureDescriptor } from '../descriptors/heap';
import type { Handlers } from '../handler';
import { INPUT_SLOTS, MOST_TARGETS } from '../pipeline/fixed-function';
import type { Pipeline } from '../pipeline/pipeline';
import { locate, type BufferPlace } from '../resources/resource';
import type { Command } from './allocator';
import { recorded, reject, type List } from './list';
import type { ListState } from './list-state';

function setting<Field extends keyof ListState>(field: Field, value: ListState[Field]): Command {
  return ({ state }) => void (state[field] = value);
}

function readBufferView(list: List, view: Struct): (BufferPlace & { size: number }) | undefined {
  const address = whole(view.BufferLocation ?? 0, 'BufferLocation');
  if (address === 0) return undefined;
  const { buffer, offset } =
    locate(list.runtime, address) ?? invalid('BufferLocation lies in no live buffer.');
  const size = uint(view.SizeInBytes, 'SizeInBytes');
  if (offset + size > buffer.size)
    invalid(`This view ends at byte ${offset + size} of ${code(buffer.name)}, which has ${buffer.size}.`);
  return { buffer: list.use(buffer), offset, size };
}

/** A target's descriptor is copied into the record now. */
export function readTarget(list: List, slot: Slot | undefined): TextureDescriptor | undefined {
  if (!slot) return undefined;
  const descriptor = slot.heap.slots.get(slot.index);
  if (!descriptor)
    list.runtime.report(
      'INVALID_DESCRIPTOR_HANDLE',
      `No view has been written to slot ${slot.index} of ${code(slot.heap.name)}.`,
    );
  if (descriptor?.kind !== 'texture') return undefined;
  list.useAsOutput(descriptor.resource);
  return descriptor;
}

function firstOf(value: unknown, name: string): Struct | undefined {
  const [first] = array(value, `The ${name}s`, 16);
  return first === undefined ? undefined : struct(first, `Each ${name}`);
}

export const STATE_COMMANDS: Handlers = {
  SetPipelineState: recorded('compute', (list, value) =>
    setting('pipeline', list.use(list.argument<Pipeline>(value, 'ID3D12PipelineState', 'The pipeline'))),
  ),

  IASetPrimitiveTopology: recorded('graphics', (_, value) => {
    const topology = member('D3D_PRIMITIVE_TOPOLOGY', value, 'The topology');
    if (topology === 'TRIANGLEFAN') notCovered('D3D_PRIMITIVE_TOPOLOGY_TRIANGLEFAN');
    return setting('topology', topology === 'UNDEFINED' ? undefined : topology);
  }),

  IASetVertexBuffers: recorded('graphics', (list, startSlot, given) => {
    const first = within(startSlot, 'The first slot', 0, INPUT_SLOTS - 1);
    const views = array(given, 'The views', INPUT_SLOTS - first).map((each) => {
      const view = struct(each ?? {}, 'Each view');
      const place = readBufferView(list, view);
      return place && { ...place, stride: within(view.StrideInBytes, 'StrideInBytes', 0, 2048) };
    });
    return ({ state }) => views.forEach((view, index) => (state.vertexBuffers[first + index] = view));
  }),

  IASetIndexBuffer: recorded('graphics', (list, given) => {
    const view = struct(given ?? {}, 'The view');
    const place = readBufferView(list, view);
    if (!place) return setting('indexBuffer', undefined);
    const format = member('DXGI_FORMAT', view.Format, 'Format');
    if (format !== 'R16_UINT' && format !== 'R32_UINT') wrong('Format', 'R16_UINT or R32_UINT', format);
    return setting('indexBuffer', { ...place, format });
  }),

  RSSetViewports: recorded('frame', (_, viewports) => {
    const viewport = firstOf(viewports, 'viewport');
    const fields =
      viewport &&
      ['TopLeftX', 'TopLeftY', 'Width', 'Height', 'MinDepth', 'MaxDepth'].map((field) =>
        float(viewport[field], field),
      );
    return setting('viewport', fields as ListState['viewport']);
  }),

  RSSetScissorRects: recorded('frame', (_, rects) => {
    const rect = firstOf(rects, 'rectangle');
    const fields =
      rect && ['left', 'top', 'right', 'bottom'].map((field) => Math.trunc(float(rect[field], field)));
    return setting('scissor', fields as ListState['scissor']);
  }),

  OMSetRenderTargets: recorded('frame', (list, given, isRange, depthHandle) => {
    const { device } = list;
    const handles = array(given ?? [], 'The targets', MOST_TARGETS);
    const first = isRange && handles.length > 0 ? cpuSlot(device, handles[0], 'RTV') : undefined;
    const views = handles.map((handle, place) =>
      readTarget(list, first ? { ...first, index: first.index + place } : cpuSlot(device, handle, 'RTV')),
    );
    const targets = views.filter((view) => view !== undefined);
    if (targets.some((target, place) => target !== views[place]))
      notCovered('An empty target before one that is bound');
    const depthTarget = depthHandle ? readTarget(list, cpuSlot(device, depthHandle, 'DSV')) : undefined;
    return ({ state }) => {
      state.targets = targets;
      state.depthTarget = depthTarget;
    };
  }),

  OMSetBlendFactor: recorded('graphics', (_, factor) =>
    setting('blendFactor', factor ? color(factor, 'The factor') : [1, 1, 1, 1]),
  ),
  OMSetStencilRef: recorded('graphics', (_, reference) =>
    setting('stencilReference', uint(reference, 'The reference') & 0xff),
  ),

  ExecuteBundle: recorded('frame', (list, value) => {
    const { name, type, open, failure, recording } = list.argument<List>(
      value,
      'ID3D12GraphicsCommandList',
      'The bundle',
    );
    if (type !== 'BUNDLE') invalid(`${code(name)} is a ${type} list, and not a bundle.`);
    if (open) reject('EXECUTE_BUNDLE_OPEN_BUNDLE', `${code(name)} is still recording.`);
    if (failure) invalid(`The recording of ${code(name)} failed at line ${failure.line}.`);
    if (!recording) return undefined;
    if (!list.recording!.bundles.includes(recording)) list.recording!.bundles.push(recording);
    for (const object of recording.uses) list.use(object);
    return (pass) => {
      // A bundle inherits all but these two, and what it sets outlasts it.
      pass.state.pipeline = recording.pipeline;
      pass.state.topology = undefined;
      recording.methods.forEach((_, index) => pass.run(recording, recording.from + index));
    };
  }),
};
