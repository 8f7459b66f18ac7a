// Clears of part of a target. WebGPU clears only all of one, so each rectangle is a draw under a scissor.
import type { TraceCommand } from '../d3d12/trace';
import { scratchBuffer } from './buffer';
import { Cache, perDevice } from './cache';
import type { Engine } from './engine';
import { scalarOf } from './fills';
import type { ClearValues } from './stream';
import type { Attachment } from './texture';
import { clearValues, targetsOfClear } from './transfers';

const pipelines = perDevice(() => new Cache<GPURenderPipeline>(32));

function shaderText(scalar: string, isDepth: boolean): string {
  return /* wgsl */ `
@group(0) @binding(0) var<storage> value: vec4${scalar};

@vertex fn corner(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return vec4f(f32(index & 1) * 4 - 1, f32(index >> 1) * 4 - 1, 0, 1);
}

@fragment fn fill() -> ${isDepth ? '@builtin(frag_depth) f32' : `@location(0) vec4${scalar}`} {
  return value${isDepth ? '.x' : ''};
}`;
}

function pipelineFor(
  device: GPUDevice,
  { texture, format }: Attachment,
  values: ClearValues,
): GPURenderPipeline {
  const isDepth = !values.color;
  const depthWriteEnabled = values.depth !== undefined;
  const passOp = texture.format.stencil && values.stencil !== undefined ? 'replace' : 'keep';
  return pipelines(device).get(`${format} ${texture.samples} ${depthWriteEnabled} ${passOp}`, () => {
    const module = device.createShaderModule({ code: shaderText(scalarOf(texture.format)[0], isDepth) });
    return device.createRenderPipeline({
      layout: 'auto',
      vertex: { module },
      fragment: { module, targets: isDepth ? [] : [{ format }] },
      multisample: { count: texture.samples },
      depthStencil: isDepth
        ? {
            format,
            depthWriteEnabled,
            depthCompare: 'always',
            stencilFront: { passOp },
            stencilBack: { passOp },
          }
        : undefined,
    });
  });
}

export function clearParts(
  engine: Engine,
  command: Extract<TraceCommand, { op: 'clear' | 'clearDepth' }>,
): void {
  if (engine.closed) return;
  const { stream } = engine;
  const { device } = stream;
  for (const target of targetsOfClear(engine, command)) {
    const values = clearValues(command, target.texture);
    const pipeline = pipelineFor(device, target, values);
    const [, Numbers] = scalarOf(target.texture.format);
    const value = scratchBuffer(stream, 16);
    value.write(0, new Uint8Array(new Numbers(values.color ?? [values.depth ?? 0]).buffer));
    const entries = [{ binding: 0, resource: { buffer: value.gpu } }];
    // The pass is its own, since draws keep track of what they have set on theirs.
    stream.endPass();
    const { encoder } = stream.renderPass(
      values.color ? { colors: [target] } : { colors: [], depth: target },
    );
    encoder.setPipeline(pipeline);
    encoder.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
    encoder.setStencilReference(values.stencil ?? 0);
    for (const [left, top, right, bottom] of command.rects!) {
      encoder.setScissorRect(left, top, right - left, bottom - top);
      encoder.draw(3);
    }
    stream.endPass();
  }
}
