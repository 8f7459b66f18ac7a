// Draws one texture over the whole of another, as a display would show it.
import { Cache, perDevice } from './cache';
import type { Stream } from './stream';
import { FIRST_SUBRESOURCE, type Texture } from './texture';

const SHADER = /* wgsl */ `
override linear: bool;
@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var filtering: sampler;

struct Corner { @builtin(position) position: vec4f, @location(0) uv: vec2f }

@vertex fn corner(@builtin(vertex_index) index: u32) -> Corner {
  let uv = vec2f(f32(index & 1), f32(index >> 1)) * 2;
  return Corner(vec4f(uv.x * 2 - 1, 1 - uv.y * 2, 0, 1), uv);
}

@fragment fn color(at: Corner) -> @location(0) vec4f {
  let color = saturate(textureSampleLevel(picture, filtering, at.uv, 0).rgb);
  if !linear { return vec4f(color, 1); }
  return vec4f(select(1.055 * pow(color, vec3f(1 / 2.4)) - 0.055, 12.92 * color, color <= vec3f(0.0031308)), 1);
}`;

const shared = perDevice((device) => ({
  module: device.createShaderModule({ code: SHADER }),
  pipelines: new Cache<GPURenderPipeline>(16),
  samplers: {
    filtering: device.createSampler({ minFilter: 'linear', magFilter: 'linear' }),
    'non-filtering': device.createSampler(),
  },
}));

/** `source` must hold floats or normalised values, with one sample. `linear` encodes them as sRGB. */
export function blit(stream: Stream, source: Texture, target: GPUTexture, linear = false): void {
  const { device } = stream;
  const encoder = stream.encoder();
  const { width, height } = source.description;
  const { format } = target;
  // Much the cheaper on a software adapter.
  if (format === source.format.name && width === target.width && height === target.height) {
    return void encoder.copyTextureToTexture({ texture: source.gpu }, { texture: target }, [width, height]);
  }

  const { module, pipelines, samplers } = shared(device);
  const type = source.format.filters ? 'filtering' : 'non-filtering';
  const pipeline = pipelines.get(`${format} ${type} ${linear}`, () => {
    const visibility = GPUShaderStage.FRAGMENT;
    const sampleType = source.format.filters ? 'float' : 'unfilterable-float';
    const layout = device.createBindGroupLayout({
      entries: [
        { binding: 0, visibility, texture: { sampleType } },
        { binding: 1, visibility, sampler: { type } },
      ],
    });
    return device.createRenderPipeline({
      layout: device.createPipelineLayout({ bindGroupLayouts: [layout] }),
      vertex: { module },
      fragment: { module, targets: [{ format }], constants: { linear: Number(linear) } },
    });
  });
  const { view } = source.view(FIRST_SUBRESOURCE, 'UNKNOWN', '2d', GPUTextureUsage.TEXTURE_BINDING);
  const entries = [view, samplers[type]].map((resource, binding) => ({ binding, resource }));
  const pass = encoder.beginRenderPass({
    colorAttachments: [{ view: target.createView(), loadOp: 'clear', storeOp: 'store' }],
  });
  pass.setPipeline(pipeline);
  pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
  pass.draw(3);
  pass.end();
}
