// The back end's own compute shaders that rearrange the words of buffers.
import { scratchBuffer } from './buffer';
import type { Stream } from './stream';

const GROUP_SIZE = 64;
const MOST_GROUPS = 1024;

/** `code` has a function `run(thread, threads)`, which takes every `threads`th word. */
export function wordKernel(device: GPUDevice, code: string): GPUComputePipeline {
  const main = /* wgsl */ `
@compute @workgroup_size(${GROUP_SIZE})
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
  run(id.x, groups.x * ${GROUP_SIZE});
}`;
  const module = device.createShaderModule({ code: code + main });
  return device.createComputePipeline({ layout: 'auto', compute: { module } });
}

/** Binding 0 holds `numbers`, and the buffers follow it. */
export function runOnWords(
  stream: Stream,
  kernel: GPUComputePipeline,
  numbers: number[],
  buffers: GPUBuffer[],
  words: number,
): void {
  const given = scratchBuffer(stream, numbers.length * 4);
  given.write(0, new Uint8Array(Uint32Array.from(numbers).buffer));
  const entries = [given.gpu, ...buffers].map((buffer, binding) => ({ binding, resource: { buffer } }));
  const pass = stream.computePass();
  pass.setPipeline(kernel);
  pass.setBindGroup(0, stream.device.createBindGroup({ layout: kernel.getBindGroupLayout(0), entries }));
  pass.dispatchWorkgroups(Math.min(Math.ceil(words / GROUP_SIZE), MOST_GROUPS));
}
