// The same n-body kernels in HLSL and in hand-written WGSL, to measure what translation and guards cost.
import { openDevice } from '../../src/cli/dawn';
import { isSoftware } from '../../src/gpu/device';
import { compilePipeline } from '../../src/hlsl/compile';
import { hiddenBlock } from '../../src/hlsl/pipeline';
import { elapsedMs, type Figure, median } from '../measure';

const GROUP = 128;
const ROUNDS = 101;

const hlsl = (loop: string): string => `
cbuffer Constants { uint count; };
StructuredBuffer<float4> bodies;
RWStructuredBuffer<float4> pulls;
groupshared float4 tile[${GROUP}];
float3 pull(float3 here, float4 other) {
  float3 r = other.xyz - here;
  float inverse = rsqrt(dot(r, r) + 0.001);
  return r * (other.w * inverse * inverse * inverse);
}
[numthreads(${GROUP}, 1, 1)]
void main(uint id : SV_DispatchThreadID, uint thread : SV_GroupIndex) {
  float3 here = bodies[id].xyz, sum = 0;
  ${loop}
  pulls[id] = float4(sum, 0);
}`;

const wgsl = (loop: string): string => `
@group(0) @binding(1) var<uniform> count: u32;
@group(0) @binding(2) var<storage> bodies: array<vec4f>;
@group(0) @binding(3) var<storage, read_write> pulls: array<vec4f>;
var<workgroup> tile: array<vec4f, ${GROUP}>;
fn pull(here: vec3f, other: vec4f) -> vec3f {
  let r = other.xyz - here;
  let inverse = inverseSqrt(dot(r, r) + 0.001);
  return r * (other.w * inverse * inverse * inverse);
}
@compute @workgroup_size(${GROUP})
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) thread: u32) {
  let here = bodies[id.x].xyz;
  var sum = vec3f();
  ${loop}
  pulls[id.x] = vec4f(sum, 0);
}`;

const KERNELS = {
  naive: [
    hlsl('for (uint i = 0; i < count; i++) sum += pull(here, bodies[i]);'),
    wgsl('for (var i = 0u; i < count; i++) { sum += pull(here, bodies[i]); }'),
  ],
  tiled: [
    hlsl(`for (uint first = 0; first < count; first += ${GROUP}) {
      tile[thread] = bodies[first + thread];
      GroupMemoryBarrierWithGroupSync();
      for (uint i = 0; i < ${GROUP}; i++) sum += pull(here, tile[i]);
      GroupMemoryBarrierWithGroupSync();
    }`),
    wgsl(`for (var first = 0u; first < count; first += ${GROUP}) {
      tile[thread] = bodies[first + thread];
      workgroupBarrier();
      for (var i = 0u; i < ${GROUP}; i++) { sum += pull(here, tile[i]); }
      workgroupBarrier();
    }`),
  ],
};

export async function kernelFigures(): Promise<Figure[]> {
  const device = await openDevice();
  const count = isSoftware(device) ? 2048 : 131_072;
  const upload = (data: ArrayBufferView<ArrayBuffer>): GPUBuffer => {
    const { STORAGE, UNIFORM, COPY_DST } = GPUBufferUsage;
    const buffer = device.createBuffer({ size: data.byteLength, usage: STORAGE | UNIFORM | COPY_DST });
    device.queue.writeBuffer(buffer, 0, data);
    return buffer;
  };
  const bodies = Float32Array.from({ length: 4 * count }, (_, index) => Math.sin(index));
  const shared = [new Uint32Array([count, 0, 0, 0]), bodies, bodies].map(upload);

  const runner = (code: string, buffers: GPUBuffer[], firstBinding: number): (() => Promise<undefined>) => {
    const pipeline = device.createComputePipeline({
      layout: 'auto',
      compute: { module: device.createShaderModule({ code }) },
    });
    const entries = buffers.map((buffer, index) => ({ binding: firstBinding + index, resource: { buffer } }));
    const group = device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries });
    return () => {
      const encoder = device.createCommandEncoder();
      const pass = encoder.beginComputePass();
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, group);
      pass.dispatchWorkgroups(count / GROUP);
      pass.end();
      device.queue.submit([encoder.finish()]);
      return device.queue.onSubmittedWorkDone();
    };
  };

  const figures: Figure[] = [];
  device.pushErrorScope('validation');
  for (const [name, [translated, handWritten]] of Object.entries(KERNELS)) {
    const pipeline = compilePipeline([
      { file: name, files: { [name]: translated }, entry: 'main', stage: 'cs' },
    ]).pipeline!;
    const view = { offset: 0, size: bodies.byteLength, bufferSize: bodies.byteLength, zeroOutOfBounds: true };
    const hidden = hiddenBlock(pipeline, {
      views: Object.fromEntries(pipeline.hiddenViews.map(({ key }) => [key, view])),
    });
    const runs = [
      runner(pipeline.modules.compute!.code, [upload(hidden), ...shared, upload(new Uint32Array(4))], 0),
      runner(handWritten, shared, 1),
    ];
    const ratios: number[] = [];
    for (let round = 0; round < ROUNDS; round++)
      ratios.push((await elapsedMs(runs[0])) / (await elapsedMs(runs[1])));
    figures.push({
      name: `The ${name} n-body kernel against hand-written WGSL`,
      value: median(ratios),
      unit: '×',
      atMost: 1.05,
    });
  }
  const error = await device.popErrorScope();
  if (error) throw new Error(error.message);
  return figures;
}
