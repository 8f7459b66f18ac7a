import type { Draw, GraphicsPipeline } from '../d3d12/trace';
import { type Buffer, scratchBuffer } from './buffer';
import { copyBytes } from './copy-bytes';
import type { Engine, Probe, Waiting } from './engine';
import type { Built } from './pipelines';
import { type Held, holdAll, planKey, planRequest } from './plan';
import { areCounts, checkLimit, senseless, unsupported } from './problems';
import type { DrawShape, VertexStream } from './render-state';
import { type Attachments, type RenderPass, sameItems } from './stream';
import type { Attachment } from './texture';
import { clamp } from './transfers';

const DEFAULT_BLEND_FACTOR = [1, 1, 1, 1];
const MOST_GEOMETRY_INSTANCES = 4096;
const MOST_PADDED_BYTES = 1 << 26;

interface Targets extends Attachments {
  /** Decides the size and the sample count. */
  first: Attachment;
}

export interface Span {
  buffer: Buffer;
  offset: number;
  size: number;
}

/** The bound targets that can be drawn to together. */
function targetsOf(engine: Engine, draw: Draw, state: GraphicsPipeline): Targets {
  const accepted: Attachment[] = [];
  const accept = (view: Draw['depthTarget'], isDepth: boolean): Attachment | null => {
    if (view) engine.resources.prepareToWrite(view);
    const texture = view && engine.resources.findTexture(view.texture);
    if (!texture || (texture.format.sample === 'depth') !== isDepth) return null;
    const target = texture.attachment(view.format, view.firstMip, view.firstSlice);
    const first = accepted[0] ?? target;
    if (
      first.width !== target.width ||
      first.height !== target.height ||
      first.texture.samples !== texture.samples
    ) {
      const message = `${texture.name} was left unbound: WebGPU needs the size and sample count of ${first.texture.name}.`;
      engine.report(unsupported(message).at(draw.line));
      return null;
    }
    const twice = (other: Attachment): boolean =>
      other.texture === texture &&
      other.firstMip === target.firstMip &&
      other.firstSlice === target.firstSlice;
    if (accepted.some(twice)) return null;
    accepted.push(target);
    return target;
  };
  const colors = state.ps ? draw.targets.map((view) => accept(view, false)) : [];
  const depth = accept(draw.depthTarget, true) ?? undefined;
  if (accepted.length === 0) throw senseless('A draw was left out: it has no target.');
  return { colors, depth, first: accepted[0] };
}

function indexFormat({ indexBuffer }: Draw): GPUIndexFormat | undefined {
  return indexBuffer && (indexBuffer.format === 'R16_UINT' ? 'uint16' : 'uint32');
}

function shapeKey(draw: Draw, { colors, depth, first }: Targets): string {
  let key = `${draw.topology} ${indexFormat(draw)} ${first.texture.samples} ${depth?.format} ${draw.depthTarget?.readOnly}`;
  for (const color of colors) key += ` ${color?.format}`;
  for (const view of draw.vertexBuffers) key += ` ${view?.stride}`;
  return key;
}

function shapeOf(draw: Draw, { colors, depth, first }: Targets): DrawShape {
  return {
    colors: colors.map((color) => color && { format: color.format, traits: color.texture.format }),
    depth: depth?.texture.format,
    readOnly: draw.depthTarget?.readOnly,
    samples: first.texture.samples,
    topology: draw.topology,
    indexFormat: indexFormat(draw),
    strides: Array.from(draw.vertexBuffers, (view) => (view?.stride ?? 0) >>> 0),
  };
}

/** Nothing if no pixel is inside. */
function scissorOf({ scissor }: Draw, { width, height }: Attachment): number[] | undefined {
  const [left, top, right, bottom] = scissor.map((edge, i) =>
    Math.floor(clamp(edge, 0, i % 2 ? height : width)),
  );
  return right > left && bottom > top ? [left, top, right - left, bottom - top] : undefined;
}

function viewportOf({ viewport }: Draw, largest: number): number[] | undefined {
  const [x, y, width, height, near, far] = viewport;
  if (!(width > 0 && height > 0)) return undefined;
  checkLimit('The longer side of the viewport', Math.max(width, height), 'maxTextureDimension2D', largest);
  const onScreen = x > -width && y > -height && x < largest - 1 && y < largest - 1;
  const minDepth = clamp(near, 0, 1);
  return onScreen ? [x, y, width, height, minDepth, clamp(far, minDepth, 1)] : undefined;
}

/** D3D reads zeros past the end of a vertex buffer. WebGPU refuses the draw, so a short one is padded. */
function vertexSpan(engine: Engine, draw: Draw, stream: VertexStream, held: Held[], instance?: number): Span {
  const view = draw.vertexBuffers[stream.slot];
  const { arrayStride } = stream.layout;
  if (!view?.stride && !(view && engine.resources.findBuffer(view.buffer))) {
    const buffer = engine.binder.nullVertices();
    return { buffer, offset: 0, size: buffer.size };
  }
  const skipped =
    stream.offset +
    (stream.perInstance && instance !== undefined ? (draw.firstInstance + instance) * view.stride : 0);
  const offset = view.offset + skipped;
  const found = engine.resources.findBuffer(view.buffer);
  const size = found?.available(offset, view.size - skipped) ?? 0;
  const vertices = draw.indexBuffer ? 1 : draw.first + draw.count;
  const elements = stream.perInstance ? draw.firstInstance + draw.instances : vertices;
  const needed = (elements - 1) * arrayStride + stream.reach;
  if (found && size >= needed && offset % 4 === 0)
    return { buffer: engine.binder.readable(found, held), offset, size };

  if (needed > size + MOST_PADDED_BYTES)
    throw senseless('A draw was left out: it reads far past its vertex buffer.');
  const padded = scratchBuffer(engine.stream, Math.max(needed, size));
  if (found) copyBytes(engine.stream, found, offset, padded, 0, size);
  return { buffer: padded, offset: 0, size: padded.size };
}

function indexSpan(
  engine: Engine,
  { indexBuffer }: Draw,
  held: Held[],
): (Span & { count: number }) | undefined {
  if (!indexBuffer) return undefined;
  const { offset, format } = indexBuffer;
  const buffer = engine.resources.buffer(indexBuffer.buffer);
  const bytes = format === 'R16_UINT' ? 2 : 4;
  const count = Math.floor(buffer.available(offset, indexBuffer.size) / bytes);
  if (offset % bytes || count === 0)
    throw senseless(`A draw was left out: its indices are not in ${buffer.name}.`);
  return { buffer: engine.binder.readable(buffer, held), offset, size: count * bytes, count };
}

function setState(pass: RenderPass, draw: Draw, built: Built, viewport: number[], scissor: number[]): void {
  const { encoder } = pass;
  const { blendFactor = DEFAULT_BLEND_FACTOR, stencilReference = 0 } = draw;
  if (pass.pipeline !== built.gpu) encoder.setPipeline((pass.pipeline = built.gpu as GPURenderPipeline));
  if (!sameItems(viewport, pass.viewport)) {
    encoder.setViewport(...((pass.viewport = viewport) as Draw['viewport']));
  }
  if (!sameItems(scissor, pass.scissor))
    encoder.setScissorRect(...((pass.scissor = scissor) as Draw['scissor']));
  if (!sameItems(blendFactor, pass.blendFactor) && blendFactor.every(Number.isFinite)) {
    encoder.setBlendConstant((pass.blendFactor = blendFactor));
  }
  if (stencilReference !== (pass.stencilReference ?? 0)) {
    encoder.setStencilReference((pass.stencilReference = stencilReference) & 0xff);
  }
}

function setBuffers(pass: RenderPass, draw: Draw, vertices: Span[], indices: Span | undefined): void {
  vertices.forEach(({ buffer, offset, size }, slot) => {
    const name = `${buffer.key} ${offset} ${size}`;
    if (pass.vertexBuffers[slot] !== name)
      pass.encoder.setVertexBuffer(slot, buffer.use(offset, size), offset, size);
    pass.vertexBuffers[slot] = name;
  });
  if (!indices) return;
  const { buffer, offset, size } = indices;
  const format = indexFormat(draw)!;
  const name = `${buffer.key} ${offset} ${size} ${format}`;
  if (pass.indexBuffer !== name) pass.encoder.setIndexBuffer(buffer.use(offset, size), format, offset, size);
  pass.indexBuffer = name;
}

function checkCounts(engine: Engine, draw: Draw, state: GraphicsPipeline): void {
  const { count, first, instances, firstInstance, baseVertex } = draw;
  if (
    !areCounts(count, first, instances, firstInstance, first + count, firstInstance + instances) ||
    (baseVertex | 0) !== baseVertex
  ) {
    throw senseless('A draw was left out: its counts make no sense.');
  }
  checkLimit(
    'The number of vertices in a draw',
    count * instances,
    'to keep the page alive',
    engine.guards.budget.invocations,
  );
  if (!state.gs) return;
  if (draw.topology !== 'POINTLIST')
    throw senseless('A draw was left out: its geometry shader takes points.');
  checkLimit('The number of instances', instances, 'with a geometry shader', MOST_GEOMETRY_INSTANCES);
}

export function draw(engine: Engine, draw: Draw, probe?: Probe): Waiting {
  const { stream, binder, guards } = engine;
  const pipeline = engine.pipeline(draw.pipeline);
  const { state } = pipeline;
  if ('cs' in state) throw senseless('A draw was left out: its pipeline is for compute.');
  checkCounts(engine, draw, state);
  const targets = targetsOf(engine, draw, state);
  const scissor = scissorOf(draw, targets.first);
  const viewport = viewportOf(draw, engine.largestTexture);
  if (!scissor || !viewport || draw.count === 0 || draw.instances === 0) return;

  const held = probe?.held ?? holdAll(pipeline.registers, draw.bindings, engine.resources);
  const variant = pipeline.variant(shapeKey(draw, targets) + planKey(held, probe?.instrument), () => ({
    ...planRequest(held, probe?.instrument),
    shape: shapeOf(draw, targets),
  }));
  if (variant.pending) return variant.pending.then(() => engine.execute(draw, probe));
  const built = engine.accept(variant, draw.line);
  if (!built) return;

  const { geometry } = built.compiled;
  const pixels = Math.min(scissor[2] * scissor[3], viewport[2] * viewport[3]);
  const loopLimit = guards.loopLimit(built, Math.max(pixels, draw.count * draw.instances));
  const report = guards.watch(built, probe?.reportFor?.(built));
  const attachments = [...targets.colors, targets.depth];
  targets.occlusion = probe?.occlusion?.queries;

  for (let instance = 0; instance < (geometry ? draw.instances : 1); instance++) {
    stream.reserve(built.ringBytes);
    let indices = indexSpan(engine, draw, held);
    let vertices = built.streams.map((one) => vertexSpan(engine, draw, one, held, geometry && instance));
    let baseVertex = indices ? draw.baseVertex : draw.first;
    if (indices && built.indexedPoints)
      [vertices, indices, baseVertex] = [
        built.indexedPoints.lineUp(stream, draw, vertices, indices),
        undefined,
        0,
      ];
    const baseInstance = geometry ? instance : draw.firstInstance;
    const hidden = { baseVertex, baseInstance, loopLimit, probe: probe?.at };
    const { group, offsets } = binder.bind({ built, held, hidden, report, attachments });

    // A pass may not both write a resource and read it, even in different draws.
    if (built.writes) stream.endPass();
    const pass = stream.renderPass(targets);
    const { encoder } = pass;
    setState(pass, draw, built, viewport, scissor);
    setBuffers(pass, draw, vertices, indices);
    encoder.setBindGroup(0, group, offsets);
    const drawer = built.wireframe?.drawer(stream, encoder, viewport, vertices, indices) ?? encoder;
    const query = instance < (probe?.occlusion?.count ?? 1) ? probe?.occlusion : undefined;
    if (query) encoder.beginOcclusionQuery(query.index + instance);
    if (geometry) {
      // Tiny instances are slow, so points are instances only where they must step through a vertex buffer.
      const [together, apart] = vertices.length > 0 ? [1, draw.count] : [draw.count, 1];
      drawer.draw(geometry.verticesPerPoint * together, apart, 0, baseVertex);
    } else if (!indices) {
      drawer.draw(draw.count, draw.instances, draw.first, draw.firstInstance);
    } else if (draw.first < indices.count) {
      const count = Math.min(draw.count, indices.count - draw.first);
      drawer.drawIndexed(count, draw.instances, draw.first, draw.baseVertex, draw.firstInstance);
    }
    if (query) encoder.endOcclusionQuery();
    if (built.writes) stream.endPass();
  }
}
