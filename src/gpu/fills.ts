// Clears of UAVs. A kernel clears a texture, as not every format that shaders write can be drawn to.
import { repeatInto } from '../d3d12/texels';
import type { TraceCommand } from '../d3d12/trace';
import { scratchBuffer } from './buffer';
import { Cache, perDevice } from './cache';
import { writeBytes } from './copy-bytes';
import type { Engine } from './engine';
import type { TextureFormat } from './formats';
import { senseless } from './problems';

type Command<Op> = Extract<TraceCommand, { op: Op }>;

const GROUP_SIDE = 8;
const kernels = perDevice(() => new Cache<GPUComputePipeline>(32));

/** WGSL's letter for a format's values, and an array that holds them. */
export function scalarOf({
  sample,
}: TextureFormat): [string, new (values: number[]) => ArrayBufferView<ArrayBuffer>] {
  return sample === 'uint' ? ['u', Uint32Array] : sample === 'sint' ? ['i', Int32Array] : ['f', Float32Array];
}

function kernelText(format: string, scalar: string, isVolume: boolean): string {
  return /* wgsl */ `
struct Fill { rect: vec4u, color: vec4${scalar}, first_slice: u32 }
@group(0) @binding(0) var<storage> fill: Fill;
@group(0) @binding(1) var image: texture_storage_${isVolume ? '3d' : '2d_array'}<${format}, write>;

@compute @workgroup_size(${GROUP_SIDE}, ${GROUP_SIDE})
fn main(@builtin(global_invocation_id) id: vec3u) {
  let at = fill.rect.xy + id.xy;
  if (all(at < fill.rect.zw)) { textureStore(image, ${isVolume ? 'vec3u(at, fill.first_slice + id.z)' : 'at, id.z'}, fill.color); }
}`;
}

function fillTexture({ stream, resources }: Engine, { target, color, rects }: Command<'fillTexture'>): void {
  const { device } = stream;
  resources.prepareToWrite(target);
  const texture = resources.texture(target.texture);
  const range = texture.clamp(target);
  if (!range || !texture.stores)
    throw senseless(`A clear was left out: its view does not fit ${texture.name}.`);
  const isVolume = texture.gpu.dimension === '3d';
  const { view, width, height } = texture.view(
    range,
    target.format,
    isVolume ? '3d' : '2d-array',
    GPUTextureUsage.STORAGE_BINDING,
  );
  const [scalar, Numbers] = scalarOf(texture.format);
  const code = kernelText(texture.format.name, scalar, isVolume);
  const pipeline = kernels(device).get(code, () =>
    device.createComputePipeline({
      layout: 'auto',
      compute: { module: device.createShaderModule({ code }) },
    }),
  );
  for (const rect of rects ?? [[0, 0, width, height]]) {
    const fill = scratchBuffer(stream, 48);
    fill.write(
      0,
      new Uint8Array(
        Uint32Array.of(...rect, ...new Uint32Array(new Numbers(color).buffer), range.firstSlice).buffer,
      ),
    );
    const entries = [{ buffer: fill.gpu }, view].map((resource, binding) => ({ binding, resource }));
    const pass = stream.computePass();
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
    const [x, y] = [0, 1].map((axis) => Math.ceil((rect[axis + 2] - rect[axis]) / GROUP_SIDE));
    pass.dispatchWorkgroups(x, y, range.slices);
  }
}

function fillBuffer({ stream, resources }: Engine, { to, pattern }: Command<'fillBuffer'>): void {
  const buffer = resources.buffer(to.buffer);
  const size = buffer.available(to.offset, to.size);
  if ((to.offset | size) % 4 || pattern.some(Boolean))
    writeBytes(stream, buffer, to.offset, repeatInto(new Uint8Array(size), pattern));
  else if (size) stream.encoder().clearBuffer(buffer.use(to.offset, size), to.offset, size);
}

export function fill(engine: Engine, command: Command<'fillBuffer' | 'fillTexture'>): void {
  if (engine.closed) return;
  if (command.op === 'fillBuffer') fillBuffer(engine, command);
  else fillTexture(engine, command);
}
