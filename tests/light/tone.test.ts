import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runCompute } from '../../src/gpu/compute';
import { filmic, neutral, reinhard } from '../../src/light/tone';
import { scale, steps } from '../../src/light/vectors';
import { testDevice } from '../support/gpu';

const DISPLAY = readFileSync('shaders/light/display.hlsl', 'utf8');
const LIGHTS = steps(-8, 7, 64).map((stops) => scale([1, 0.3, 0.08], 2 ** stops));

test.each(Object.entries({ reinhard, filmic, neutral }))(
  'the figures’ %s is the shader’s',
  async (name, curve) => {
    const kernel = `${DISPLAY}
    RWStructuredBuffer<float3> lights : register(u0);
    [numthreads(64, 1, 1)]
    void main(uint3 thread : SV_DispatchThreadID) { lights[thread.x] = ${name}(lights[thread.x]); }`;
    const { buffers } = await runCompute(await testDevice(), {
      shader: { file: 'curve.hlsl', files: { 'curve.hlsl': kernel }, entry: 'main' },
      threads: LIGHTS.length,
      buffers: { lights: new Float32Array(LIGHTS.flat()) },
    });
    const shown = new Float32Array(buffers.lights);
    LIGHTS.flatMap(curve).forEach((channel, index) => expect(shown[index]).toBeCloseTo(channel, 4));
  },
);
