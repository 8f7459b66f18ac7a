// Draws and clears.
import { code } from '../../findings/finding';
import type { RuleName } from '../../findings/rules';
import { isStrict, notCovered, within } from '../arguments';
import { drawCost, GPU_COST } from '../costs';
import { cpuSlot, type TextureDescriptor } from '../descriptors/heap';
import { ENUMS } from '../generated/constants';
import type { RECT } from '../generated/core';
import type { Calls } from '../handler';
import type { Graphics, Pipeline } from '../pipeline/pipeline';
import { partsOfMip } from '../resources/rects';
import type { BufferPlace } from '../resources/resource';
import { USAGE, type Usage } from '../resources/usage';
import { useBuffer, usePlanes, useTexture } from '../resources/use';
import type { BufferRange, Draw, TextureView } from '../trace';
import { pipelineFor, resolveBindings } from './bindings';
import { recorded, type List } from './list';
import type { Pass } from './pass';
import { readTarget } from './set-state';

export type Counts = Pick<
  Draw,
  'count' | 'first' | 'baseVertex' | 'instances' | 'firstInstance' | 'indirect'
> & {
  indexed: boolean;
  /** The input slots that an indirect record fills. */
  supplied?: (number | 'indices')[];
};

const { READ_ONLY_DEPTH, READ_ONLY_STENCIL } = ENUMS.D3D12_DSV_FLAG;
const TARGET_RULES: [RuleName, RuleName] = [
  'RENDER_TARGET_FORMAT_MISMATCH_PIPELINE_STATE',
  'RENDER_TARGET_SAMPLE_DESC_MISMATCH_PIPELINE_STATE',
];
const DEPTH_RULES: [RuleName, RuleName] = [
  'DEPTH_STENCIL_FORMAT_MISMATCH_PIPELINE_STATE',
  'DEPTH_STENCIL_SAMPLE_DESC_MISMATCH_PIPELINE_STATE',
];

function useTarget(pass: Pass, { resource, view }: TextureDescriptor, usage: Usage): TextureView {
  return useTexture(pass, resource, view, usage);
}

function checkTarget(
  { runtime }: Pass,
  { name, graphics }: Pipeline,
  { resource, view }: TextureDescriptor,
  expected: string | undefined,
  rules: [RuleName, RuleName],
): void {
  if (view.format !== expected)
    runtime.report(
      rules[0],
      `${code(resource.name)} is bound as ${view.format}, but ${code(name)} was made for ${expected ?? 'UNKNOWN'}.`,
    );
  if (resource.samples !== graphics!.samples)
    runtime.report(
      rules[1],
      `The sample count of ${code(resource.name)} is ${resource.samples}, but ${code(name)} was made for ${graphics!.samples}.`,
    );
}

function useTargets(
  pass: Pass,
  pipeline: Pipeline,
  { formats, depthFormat, fixed }: Graphics,
): Pick<Draw, 'targets' | 'depthTarget'> {
  const { targets, depthTarget, targetRefused } = pass.state;
  const drawnTo = (targets.length > formats.length ? targets.slice(0, formats.length) : targets).map(
    (target, index) => {
      checkTarget(pass, pipeline, target, formats[index], TARGET_RULES);
      return useTarget(pass, target, fixed.targets[index].blend ? USAGE.blend : USAGE.target);
    },
  );
  if (formats[0] && targets.length === 0 && !depthTarget && !targetRefused)
    pass.runtime.report(
      'DRAW_WITHOUT_TARGET',
      `${code(pipeline.name)} draws to a render target, but none is bound.`,
    );
  const tests = fixed.depth ?? fixed.stencil;
  if (tests && depthFormat && !depthTarget && !targetRefused)
    pass.runtime.report(
      DEPTH_RULES[0],
      `${code(pipeline.name)} tests depth in a ${depthFormat} buffer, but none is bound.`,
    );
  if (!depthTarget || !tests) return { targets: drawnTo };
  checkTarget(pass, pipeline, depthTarget, depthFormat, DEPTH_RULES);
  const { depth, stencil } = fixed;
  const { resource, view } = depthTarget;
  const usage = (writes: boolean | number, flag: number, front: string, back = front): Usage => {
    if (!writes || (view.readOnly ?? 0) & flag) return USAGE.depthRead;
    return front === 'ALWAYS' && back === front ? USAGE.depthWrite : USAGE.depthTest;
  };
  return {
    targets: drawnTo,
    depthTarget: usePlanes(
      pass,
      resource,
      view,
      depth && usage(depth.write, READ_ONLY_DEPTH, depth.comparison),
      stencil &&
        usage(stencil.writeMask, READ_ONLY_STENCIL, stencil.front.comparison, stencil.back.comparison),
    ),
  };
}

/** Only `size` bytes from `skipped` on count as read, so that frames can share one view of a ring. */
function useInput(
  pass: Pass,
  view: BufferPlace & { size: number },
  skipped: number,
  size: number,
  usage: Usage,
): BufferRange {
  const { buffer, offset } = view;
  const start = Math.min(skipped, view.size);
  const id = useBuffer(pass, buffer, offset + start, Math.min(size, view.size - start), usage);
  buffer.send(offset, view.size);
  return { buffer: id, offset, size: view.size };
}

/** The first vertex that an indexed draw fetches, and how many follow. A shader's indices could be any. */
function indexedSpan({ state }: Pass, { first, count, baseVertex }: Counts): [number, number] {
  if (count === Infinity) return [0, count];
  const { buffer, offset, size, format } = state.indexBuffer!;
  const Indices = format === 'R16_UINT' ? Uint16Array : Uint32Array;
  const [start, length] = [first, count].map((amount) => amount * Indices.BYTES_PER_ELEMENT);
  if (buffer.opaque || start + length > Math.min(size, buffer.size - offset)) return [0, Infinity];
  let [least, most] = [Infinity, 0];
  for (const index of new Indices(buffer.bytesAt(offset + start, length).slice().buffer)) {
    least = Math.min(least, index);
    most = Math.max(most, index);
  }
  const from = Math.max(baseVertex + least, 0);
  return count > 0 ? [from, Math.max(baseVertex + most + 1 - from, 0)] : [0, 0];
}

function reportShort(
  { runtime }: Pass,
  kind: 'VERTEX' | 'INDEX',
  { buffer, size }: BufferPlace & { size: number },
  end: number,
): void {
  runtime.report(
    `COMMAND_LIST_DRAW_${kind}_BUFFER_TOO_SMALL`,
    `This draw reads ${end} bytes into a view of ${code(buffer.name)} that has ${size}.`,
  );
}

function useVertices(pass: Pass, { fixed }: Graphics, counts: Counts): Draw['vertexBuffers'] {
  const { indexed, first, count, firstInstance, instances } = counts;
  const buffers: Draw['vertexBuffers'] = [];
  for (const { slot, perInstance, semantic } of fixed.inputLayout) {
    const view = pass.state.vertexBuffers[slot];
    if (!view && !counts.supplied?.includes(slot))
      pass.runtime.report(
        'COMMAND_LIST_DRAW_VERTEX_BUFFER_NOT_SET',
        `${semantic} comes from input slot ${slot}, which has no vertex buffer.`,
      );
    if (!view || buffers[slot]) continue;
    const { stride } = view;
    const [skipped, used] = perInstance
      ? [firstInstance, instances]
      : indexed
        ? // Reading the indices takes time, and only a ring that the CPU writes has use for it.
          view.buffer.heap === 'UPLOAD'
          ? indexedSpan(pass, counts)
          : [0, Infinity]
        : [first, count];
    // An indexed draw's span is only a bound, and the last vertex needs no padding.
    if ((perInstance || !indexed) && used && (skipped + used - 1) * stride >= view.size && !counts.indirect)
      reportShort(pass, 'VERTEX', view, (skipped + used) * stride);
    buffers[slot] = {
      ...useInput(pass, view, skipped * stride, stride ? used * stride : view.size, USAGE.vertices),
      stride,
    };
  }
  return buffers;
}

function useIndices(pass: Pass, { first, count, indirect }: Counts): Draw['indexBuffer'] {
  const view = pass.state.indexBuffer;
  if (!view)
    return void pass.runtime.report(
      'COMMAND_LIST_DRAW_INDEX_BUFFER_NOT_SET',
      `${pass.record.method} runs with no index buffer.`,
    );
  const size = view.format === 'R16_UINT' ? 2 : 4;
  if (count && (first + count) * size > view.size && !indirect)
    reportShort(pass, 'INDEX', view, (first + count) * size);
  return { ...useInput(pass, view, first * size, count * size, USAGE.indices), format: view.format };
}

function checkOverlap({ runtime }: Pass, viewport: Draw['viewport'], scissor: Draw['scissor']): void {
  const { 0: x, 1: y, 2: width, 3: height } = viewport;
  const { 0: left, 1: top, 2: right, 3: bottom } = scissor;
  if (width > 0 && height > 0 && (right <= x || left >= x + width || bottom <= y || top >= y + height))
    runtime.report(
      'SCISSOR_OUTSIDE_VIEWPORT',
      `The scissor rectangle has the edges (${scissor.join(', ')}), and the viewport (${x}, ${y}, ${x + width}, ${y + height}), so nothing is drawn.`,
    );
}

export function draw(pass: Pass, counts: Counts): void {
  const { runtime, state } = pass;
  const pipeline = pipelineFor(pass, 'Graphics');
  if (!pipeline) return;
  const graphics = pipeline.graphics!;
  const { topology, viewport, scissor, blendFactor, stencilReference } = state;
  if (!topology)
    return runtime.report(
      'COMMAND_LIST_DRAW_INVALID_PRIMITIVETOPOLOGY',
      `${pass.record.method} runs with no topology.`,
    );
  if (!topology.startsWith(graphics.topology))
    runtime.report(
      'PRIMITIVE_TOPOLOGY_MISMATCH_PIPELINE_STATE',
      `The topology is ${topology}, but ${code(pipeline.name)} was made for ${graphics.topology}.`,
    );
  if (!viewport || !scissor || scissor[2] <= scissor[0] || scissor[3] <= scissor[1])
    return runtime.report(
      'DRAW_EMPTY_SCISSOR_RECTANGLE',
      `The ${viewport ? 'scissor rectangle' : 'viewport'} is empty, so nothing is drawn.`,
    );
  checkOverlap(pass, viewport, scissor);

  const { count, first, baseVertex, instances, firstInstance, indirect } = counts;
  const indexed = counts.indexed && !counts.supplied?.includes('indices');
  const indexBuffer = indexed ? useIndices(pass, counts) : undefined;
  if (indexed && !indexBuffer) return;
  const vertexBuffers = useVertices(pass, graphics, counts);
  const bindings = resolveBindings(pass, 'Graphics', pipeline);
  state.checkDraw?.(pipeline);
  const { targets, depthTarget } = useTargets(pass, pipeline, graphics);
  runtime.statistics.draws++;
  pass.queue.spend(drawCost(indirect ? 0 : count * instances, pipeline.shaders[1]?.source.stage === 'gs'));
  runtime.host.trace?.({
    op: 'draw',
    pipeline: pipeline.handle,
    targets,
    depthTarget,
    topology,
    viewport,
    scissor,
    blendFactor,
    stencilReference,
    vertexBuffers,
    indexBuffer,
    bindings,
    count,
    first,
    baseVertex,
    instances,
    firstInstance,
    indirect,
    queries: state.queries,
    predicate: pass.predicate,
    line: runtime.line,
    origin: pass.origin,
  });
}

/** Only a texture that was given a clear value is held to one. A part that is not cleared is undefined. */
function checkClear(
  { resource }: TextureDescriptor,
  rule: RuleName,
  given: (number | undefined)[],
  usual?: number[],
): void {
  const differs = (value: number | undefined, at: number): boolean =>
    value !== undefined && Math.fround(value) !== Math.fround(usual![at]);
  if (usual && given.some(differs))
    resource.runtime.report(
      rule,
      `${code(resource.name)} is cleared to (${given.map((value, at) => value ?? usual[at]).join(', ')}), and was created for (${usual.join(', ')}).`,
    );
}

/** The first edition took no rectangle at all. */
function targetToClear(
  list: List,
  handle: number,
  type: 'RTV' | 'DSV',
  rects?: RECT[],
): TextureDescriptor | undefined {
  if (rects?.length && !isStrict(list.device)) notCovered('Clearing rectangles');
  return readTarget(list, cpuSlot(list.device, handle, type));
}

export const CALLS: Calls = {
  ID3D12GraphicsCommandList: {
    DrawInstanced: recorded('graphics', (_, count, instances, first, firstInstance) => {
      const counts = { indexed: false, count, instances, first, baseVertex: 0, firstInstance };
      return (pass) => draw(pass, counts);
    }),
    DrawIndexedInstanced: recorded('graphics', (_, count, instances, first, baseVertex, firstInstance) => {
      const counts = { indexed: true, count, instances, first, baseVertex, firstInstance };
      return (pass) => draw(pass, counts);
    }),

    ClearRenderTargetView: recorded('frame', (list, handle, color, given) => {
      const descriptor = targetToClear(list, handle, 'RTV', given);
      if (!descriptor) return undefined;
      checkClear(
        descriptor,
        'CLEARRENDERTARGETVIEW_MISMATCHINGCLEARVALUE',
        color,
        descriptor.resource.clearValue?.Color,
      );
      const rects = partsOfMip(descriptor.resource, descriptor.view.firstMip, given);
      return (pass) => {
        const target = useTarget(pass, descriptor, rects ? USAGE.target : USAGE.clear);
        pass.queue.spend(GPU_COST.clear);
        pass.runtime.host.trace?.({ op: 'clear', target, color, rects, predicate: pass.predicate });
      };
    }),

    ClearDepthStencilView: recorded('frame', (list, handle, which, depthValue, stencilValue, given) => {
      const flags = within(which, 'The flags', 1, 3);
      const depth = flags & ENUMS.D3D12_CLEAR_FLAG.DEPTH ? Math.min(Math.max(depthValue, 0), 1) : undefined;
      const stencil = flags & ENUMS.D3D12_CLEAR_FLAG.STENCIL ? stencilValue : undefined;
      const descriptor = targetToClear(list, handle, 'DSV', given);
      if (!descriptor) return undefined;
      const usual = descriptor.resource.clearValue?.DepthStencil;
      checkClear(
        descriptor,
        'CLEARDEPTHSTENCILVIEW_MISMATCHINGCLEARVALUE',
        [depth, stencil],
        usual && [usual.Depth, usual.Stencil],
      );
      const rects = partsOfMip(descriptor.resource, descriptor.view.firstMip, given);
      const usage = rects ? USAGE.depthWrite : USAGE.clearDepth;
      return (pass) => {
        const usages = [depth, stencil].map((value) => (value === undefined ? value : usage));
        const target = usePlanes(pass, descriptor.resource, descriptor.view, ...usages);
        pass.queue.spend(GPU_COST.clear);
        pass.runtime.host.trace?.({
          op: 'clearDepth',
          target,
          depth,
          stencil,
          rects,
          predicate: pass.predicate,
        });
      };
    }),
  },
};
