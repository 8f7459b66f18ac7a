// Clears, copies and resolves. Each is cut down to what lies inside its resources.
import { alignUp } from '../d3d12/footprints';
import type { BufferFootprint, Format, TextureLocation, TraceCommand } from '../d3d12/trace';
import { Buffer, scratchBuffer } from './buffer';
import { copyBytes } from './copy-bytes';
import type { Engine } from './engine';
import { colorFormat } from './formats';
import { areCounts, senseless, unsupported } from './problems';
import { type ClearValues, sameItems, type Stream } from './stream';
import { type Attachment, Texture } from './texture';

type Command<Op> = Extract<TraceCommand, { op: Op }>;

export const ROW_ALIGNMENT = 256;
const ASPECTS = ['depth-only', 'stencil-only'] as const;

export function clamp(value: number, low: number, high: number): number {
  return value > low ? Math.min(value, high) : low;
}

export function clearValues(command: Command<'clear' | 'clearDepth'>, { format }: Texture): ClearValues {
  if (command.op === 'clearDepth') {
    const { depth, stencil } = command;
    return { depth: depth === undefined ? depth : clamp(depth, 0, 1), stencil: stencil && stencil & 0xff };
  }
  const [low, high] = { uint: [0, 2 ** 32 - 1], sint: [-(2 ** 31), 2 ** 31 - 1] }[
    format.sample as string
  ] ?? [-3.4e38, 3.4e38];
  return { color: [0, 1, 2, 3].map((channel) => clamp(command.color[channel] || 0, low, high)) };
}

export function targetsOfClear(
  { resources }: Engine,
  command: Command<'clear' | 'clearDepth'>,
): Attachment[] {
  const { target } = command;
  resources.prepareToWrite(target);
  const texture = resources.texture(target.texture);
  const range = texture.clamp(target);
  if (!range || (texture.format.sample === 'depth') !== (command.op === 'clearDepth')) {
    throw senseless(`A clear was left out: its view does not fit ${texture.name}.`);
  }
  return Array.from({ length: range.slices }, (_, slice) =>
    texture.attachment(target.format, range.firstMip, range.firstSlice + slice),
  );
}

export function clear(engine: Engine, command: Command<'clear' | 'clearDepth'>): void {
  for (const target of targetsOfClear(engine, command))
    engine.stream.clear(target, clearValues(command, target.texture));
}

export function copyBuffer({ stream, resources }: Engine, { from, to }: Command<'copyBuffer'>): void {
  const [source, destination] = [resources.buffer(from.buffer), resources.buffer(to.buffer)];
  const size = Math.min(source.available(from.offset, from.size), destination.available(to.offset, to.size));
  copyBytes(stream, source, from.offset, destination, to.offset, size);
}

/** A place in a texture, with the blocks that lie to its right and below it. */
interface Corner {
  texture: Texture;
  info: GPUTexelCopyTextureInfo;
  /** In a block of its plane. */
  bytes: number;
  columns: number;
  rows: number;
}

interface Rows {
  buffer: Buffer;
  offset: number;
  pitch: number;
}

export function corner(
  texture: Texture,
  { mip, slice, plane, x, y }: Omit<TextureLocation, 'texture'>,
): Corner {
  const { block } = texture.format;
  const exists = texture.clamp({ firstMip: mip, mips: 1, firstSlice: slice, slices: 1 });
  if (!exists || !areCounts(x / block, y / block)) {
    throw senseless(`A copy was left out: it names a place that ${texture.name} does not have.`);
  }
  const [width, height] = texture.extent(mip);
  const info = {
    texture: texture.gpu,
    mipLevel: mip,
    origin: [x, y, slice],
    aspect: plane === undefined ? plane : ASPECTS[plane],
  };
  const bytes = plane ? 1 : texture.format.bytes;
  return { texture, info, bytes, columns: (width - x) / block, rows: (height - y) / block };
}

/** Refuses what WebGPU cannot move between a texture and a buffer. */
function checkBytesAreReachable(
  stream: Stream,
  at: Corner,
  columns: number,
  rows: number,
  reads: boolean,
): void {
  const { name, format, samples, description, type } = at.texture;
  if (samples > 1) throw senseless(`A copy was left out: ${name} is multisampled.`);
  if (format.sample === 'depth') {
    const whole = sameItems([columns, rows], at.texture.extent(at.info.mipLevel!));
    const plain = at.info.aspect === 'stencil-only' || format.name === 'depth16unorm';
    if (whole && (plain || (reads && format.name !== 'depth24plus-stencil8'))) return;
    throw unsupported(`WebGPU cannot copy these bytes ${reads ? 'from' : 'to'} the depth texture ${name}.`);
  }
  if (
    (description.unorderedAccess || description.renderTarget) &&
    format.name !== colorFormat(stream.device, type).name
  ) {
    throw unsupported(
      `This adapter cannot copy the bytes of ${name}, a ${description.format} ${description.unorderedAccess ? 'texture with unordered access' : 'render target'}.`,
    );
  }
}

export function copyRows(
  stream: Stream,
  at: Corner,
  span: Rows,
  columns: number,
  rows: number,
  reads: boolean,
): void {
  const { bytes } = at;
  const { block, sample } = at.texture.format;
  const { buffer, offset, pitch } = span;
  const rowBytes = columns * bytes;
  const room = buffer.available(offset, Infinity) - rowBytes;
  if (room < 0 || !areCounts(pitch)) throw senseless(`A copy was left out: it does not fit ${buffer.name}.`);
  rows = Math.min(rows, pitch ? Math.floor(room / pitch) + 1 : rows);
  checkBytesAreReachable(stream, at, columns, rows, reads);

  const alignment = sample === 'depth' ? 4 : bytes;
  if (pitch % ROW_ALIGNMENT || pitch < rowBytes || offset % alignment) {
    const alignedPitch = alignUp(rowBytes, ROW_ALIGNMENT);
    const aligned = { buffer: scratchBuffer(stream, alignedPitch * rows), offset: 0, pitch: alignedPitch };
    if (reads) copyRows(stream, at, aligned, columns, rows, true);
    for (let row = 0; row < rows; row++) {
      const [given, staged] = [offset + row * pitch, row * alignedPitch];
      if (reads) copyBytes(stream, aligned.buffer, staged, buffer, given, rowBytes);
      else copyBytes(stream, buffer, given, aligned.buffer, staged, rowBytes);
    }
    if (!reads) copyRows(stream, at, aligned, columns, rows, false);
    return;
  }
  const layout = { buffer: buffer.use(offset, pitch * rows), offset, bytesPerRow: pitch };
  const size = [columns * block, rows * block];
  if (reads) stream.encoder().copyTextureToBuffer(at.info, layout, size);
  else stream.encoder().copyBufferToTexture(layout, at.info, size);
}

function copyBetweenTextures(stream: Stream, from: Corner, to: Corner, columns: number, rows: number): void {
  const [source, destination] = [from.texture, to.texture];
  const size = [columns * source.format.block, rows * source.format.block];
  const onlyWhole = source.format.sample === 'depth' || source.samples > 1;
  const whole = [from, to].every(({ texture, info }) => sameItems(size, texture.extent(info.mipLevel!)));
  const alike = source.format.name === destination.format.name && source.samples === destination.samples;
  const stage = (at: Corner): Rows => {
    const pitch = alignUp(columns * at.bytes, ROW_ALIGNMENT);
    const between = { buffer: scratchBuffer(stream, pitch * rows), offset: 0, pitch };
    copyRows(stream, at, between, columns, rows, true);
    return between;
  };
  if (alike && source !== destination && (whole || !onlyWhole) && to.info.aspect !== 'stencil-only') {
    // WebGPU copies both planes or neither, so a stencil plane that should stay is put back.
    const stencil = to.info.aspect && { ...to, bytes: 1, info: { ...to.info, aspect: ASPECTS[1] } };
    const kept = stencil && stage(stencil);
    stream
      .encoder()
      .copyTextureToTexture({ ...from.info, aspect: 'all' }, { ...to.info, aspect: 'all' }, size);
    return kept && copyRows(stream, stencil, kept, columns, rows, false);
  }
  if (from.bytes !== to.bytes) {
    throw senseless(
      `A copy was left out: the formats of ${source.name} and ${destination.name} do not match.`,
    );
  }
  copyRows(stream, to, stage(from), columns, rows, false);
}

export function copyTexture({ stream, resources }: Engine, command: Command<'copyTexture'>): void {
  const place = (end: TextureLocation | BufferFootprint): Corner | Rows =>
    'texture' in end
      ? corner(resources.texture(end.texture), end)
      : { buffer: resources.buffer(end.buffer), offset: end.offset, pitch: end.rowPitch };
  const [from, to] = [place(command.from), place(command.to)];
  const corners = [from, to].filter((end) => 'texture' in end);
  if (corners.length === 0) throw senseless('A texture copy between two buffers was left out.');
  const { block } = corners[0].texture.format;
  const columns = Math.min(Math.ceil(command.width / block), ...corners.map((at) => at.columns));
  const rows = Math.min(Math.ceil(command.height / block), ...corners.map((at) => at.rows));
  if (!(columns > 0 && rows > 0)) return;
  if ('buffer' in from) copyRows(stream, corners[0], from, columns, rows, false);
  else if ('buffer' in to) copyRows(stream, from, to, columns, rows, true);
  else copyBetweenTextures(stream, from, to, columns, rows);
}

export function copyResource({ stream, resources }: Engine, command: Command<'copyResource'>): void {
  const [from, to] = [resources.any(command.from), resources.any(command.to)];
  if (from instanceof Buffer && to instanceof Buffer) {
    return copyBytes(stream, from, 0, to, 0, Math.min(from.size, to.size));
  }
  if (!(from instanceof Texture && to instanceof Texture)) {
    throw senseless(`A copy was left out: of ${from.name} and ${to.name}, only one is a texture.`);
  }
  copySubresources(stream, from, to);
}

/** A copy of a typeless texture's bytes as another type. */
export function retyped(stream: Stream, texture: Texture, format: Format): Texture {
  if (texture.samples > 1)
    throw unsupported(`WebGPU cannot view ${texture.name} as ${format}. Create it with that format.`);
  const copy = new Texture(stream, { ...texture.description, depthStencil: false }, format);
  copySubresources(stream, texture, copy);
  return copy;
}

function copySubresources(stream: Stream, from: Texture, to: Texture): void {
  for (let mip = 0; mip < Math.min(from.description.mips, to.description.mips); mip++) {
    for (let slice = 0; slice < Math.min(from.slicesAt(mip), to.slicesAt(mip)); slice++) {
      const [a, b] = [from, to].map((texture) => corner(texture, { mip, slice, x: 0, y: 0 }));
      copyBetweenTextures(stream, a, b, Math.min(a.columns, b.columns), Math.min(a.rows, b.rows));
    }
  }
}

export function resolve({ stream, resources }: Engine, command: Command<'resolve'>): void {
  resources.prepareToWrite(command.to);
  const [from, to] = [command.from, command.to].map((view) =>
    resources.texture(view.texture).attachment(command.from.format, view.firstMip, view.firstSlice),
  );
  const alike = from.format === to.format && from.width === to.width && from.height === to.height;
  if (!alike || from.texture.samples === 1 || to.texture.samples > 1) {
    throw senseless(`A resolve was left out: ${from.texture.name} does not resolve to ${to.texture.name}.`);
  }
  if (!from.texture.format.resolves) throw unsupported(`WebGPU cannot resolve ${command.from.format}.`);
  const attachment = { view: from.view, resolveTarget: to.view, loadOp: 'load', storeOp: 'store' } as const;
  stream
    .encoder()
    .beginRenderPass({ colorAttachments: [attachment] })
    .end();
}
