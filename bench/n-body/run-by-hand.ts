// Runs hand-written WGSL on WebGPU directly, with none of the book's back end.
import { TOLERANCE, worstError } from '../../src/n-body/forces';
import { atRest, LAW, type Kernel } from '../../src/n-body/kernels';
import { BY_HAND } from './by-hand';

/** Gives a function that times one step, as the mean of `runs`, and throws if the forces are wrong. */
export function byHand(device: GPUDevice, kernel: Kernel, count: number): (runs: number) => Promise<number> {
  const { code, group } = BY_HAND[kernel.name](kernel.defines);
  const { UNIFORM, STORAGE, COPY_SRC, COPY_DST, MAP_READ, QUERY_RESOLVE } = GPUBufferUsage;
  const bodies = atRest(count);
  const size = bodies.byteLength;
  const buffers = [UNIFORM, STORAGE, STORAGE, STORAGE].map((usage) =>
    device.createBuffer({ size: usage === UNIFORM ? 32 : size, usage: usage | COPY_SRC | COPY_DST }),
  );
  const [step, before, after] = buffers;
  device.queue.writeBuffer(step, 0, new Uint32Array([count]));
  device.queue.writeBuffer(step, 4, new Float32Array([LAW.mass, LAW.softening, 1, 1]));
  device.queue.writeBuffer(before, 0, bodies.buffer);

  const types = ['uniform', 'read-only-storage', 'storage', 'storage'] as const;
  const bindings = device.createBindGroupLayout({
    entries: types.map((type, binding) => ({
      binding,
      visibility: GPUShaderStage.COMPUTE,
      buffer: { type },
    })),
  });
  const entries = buffers.map((buffer, binding) => ({ binding, resource: { buffer } }));
  const bindGroup = device.createBindGroup({ layout: bindings, entries });
  const layout = device.createPipelineLayout({ bindGroupLayouts: [bindings] });
  const module = device.createShaderModule({ code });
  const passes = kernel.passes(count).map(({ entry, threads }) => ({
    pipeline: device.createComputePipeline({ layout, compute: { module, entryPoint: entry } }),
    threads: [threads].flat(),
  }));
  const querySet = device.createQuerySet({ type: 'timestamp', count: 2 });
  const stamps = device.createBuffer({ size: 16, usage: QUERY_RESOLVE | COPY_SRC });
  const readback = device.createBuffer({ size: size + 16, usage: MAP_READ | COPY_DST });

  return async (runs) => {
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginComputePass({
      timestampWrites: { querySet, beginningOfPassWriteIndex: 0, endOfPassWriteIndex: 1 },
    });
    for (let run = 0; run < runs; run++) {
      for (const { pipeline, threads } of passes) {
        pass.setPipeline(pipeline);
        pass.setBindGroup(0, bindGroup);
        pass.dispatchWorkgroups(Math.ceil(threads[0] / group), threads[1]);
      }
    }
    pass.end();
    encoder.resolveQuerySet(querySet, 0, 2, stamps, 0);
    encoder.copyBufferToBuffer(after, 0, readback, 0, size);
    encoder.copyBufferToBuffer(stamps, 0, readback, size, 16);
    device.queue.submit([encoder.finish()]);
    await readback.mapAsync(GPUMapMode.READ);
    const bytes = readback.getMappedRange().slice(0);
    readback.unmap();

    const { error } = worstError(bodies, new Float32Array(bytes, 0, bodies.length), LAW, 8);
    if (error > TOLERANCE) throw new Error(`The hand-written ${kernel.name} kernel is off by ${error}.`);
    const [start, end] = new BigUint64Array(bytes, size);
    return Number(end - start) / 1e6 / runs;
  };
}
