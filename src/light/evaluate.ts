// Runs somebody's brdf.hlsl on the GPU, through the kernel in shaders/light/measure.hlsl.
import MEASURE from '../../shaders/light/measure.hlsl?raw';
import { runCompute } from '../gpu/compute';
import type { Evaluate, Query, Terms } from './reference';

const QUERY_FLOATS = 14;
const TERMS_FLOATS = 11;

function pack(queries: Query[]): Float32Array {
  const floats = new Float32Array(queries.length * QUERY_FLOATS);
  queries.forEach(({ n, v, l, albedo, roughness, metalness }, index) =>
    floats.set([...n, ...v, ...l, ...albedo, roughness, metalness], index * QUERY_FLOATS),
  );
  return floats;
}

function unpack(floats: Float32Array, at: number): Terms {
  return {
    brdf: [floats[at], floats[at + 1], floats[at + 2]],
    specular: [floats[at + 3], floats[at + 4], floats[at + 5]],
    F: [floats[at + 6], floats[at + 7], floats[at + 8]],
    D: floats[at + 9],
    G: floats[at + 10],
  };
}

/** `files` holds brdf.hlsl and whatever it includes. If it cannot be run, the error is fit to show. */
export function evaluateHlsl(device: GPUDevice, files: Record<string, string>): Evaluate {
  const shader = { file: 'measure.hlsl', files: { ...files, 'measure.hlsl': MEASURE }, entry: 'measure' };
  return async (queries) => {
    const { buffers, problems } = await runCompute(device, {
      shader,
      threads: queries.length,
      buffers: { queries: pack(queries), answers: queries.length },
    });
    const fault = problems.find(({ severity }) => severity === 'error');
    if (fault) {
      const place =
        fault.file === shader.file
          ? 'This figure calls the functions of brdf.hlsl by name.'
          : fault.file && `${fault.file}, line ${fault.line}:`;
      throw new Error([place, fault.message].filter(Boolean).join(' '));
    }
    const floats = new Float32Array(buffers.answers);
    return queries.map((_, index) => unpack(floats, index * TERMS_FLOATS));
  };
}
