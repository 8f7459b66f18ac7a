// The rungs of the ladder as compute jobs, each in the shapes that are worth trying.
import type { ComputeJob, ComputePass } from '../gpu/compute';
import { isSoftware } from '../gpu/device';
import { FLOATS_PER_BODY, SAMPLE, VELOCITY, clusters } from './bodies';
import type { Law } from './forces';

export interface Kernel {
  /** Its shader is `NAME.hlsl`. */
  name: string;
  defines: Record<string, number>;
  passes(count: number): { entry: string; threads: ComputePass['threads'] }[];
}

export const LAW: Law = { mass: SAMPLE.totalMass / SAMPLE.count, softening: SAMPLE.softening };

const WORDS_PER_TOTAL = 6;

/** One dispatch, in which each group of `threads` moves `bodies` bodies. */
export function grouped(name: string, threads: number, bodies: number, defines = {}): Kernel {
  return {
    name,
    defines,
    passes: (count) => [{ entry: 'CSMain', threads: Math.ceil(count / bodies) * threads }],
  };
}

export const NAIVE = grouped('naive', 1, 1);
export const TILED = grouped('tiled', 1, 1);

export function sliced(OWN: number, SLICES: number, GROUP = 256): Kernel {
  return grouped('sliced', GROUP, (GROUP / SLICES) * OWN, { OWN, SLICES, GROUP });
}

export function paired(OWN: number, SHARES: number, RING: number): Kernel {
  return {
    name: 'paired',
    defines: { OWN, SHARES, RING },
    passes: (count) => [
      { entry: 'CSPairs', threads: [Math.ceil(count / (OWN * RING)) * RING, SHARES, 1] },
      { entry: 'CSMain', threads: count },
    ],
  };
}

/** From the foot of the ladder to its top, and within a rung from few bodies to many. */
export function kernelsFor(device: GPUDevice): Kernel[] {
  const ring = device.features.has('subgroups') ? device.adapterInfo.subgroupMinSize : undefined;
  // A CPU has few cores to fill, and takes seconds to compile a large groupshared array.
  if (isSoftware(device)) return [NAIVE, TILED, sliced(4, 4, 16), ...(ring ? [paired(8, 2, ring)] : [])];
  const withWaves = ring ? [paired(4, 32, ring), paired(12, 64, ring)] : [];
  return [NAIVE, TILED, sliced(1, 32), sliced(2, 32), sliced(4, 8), ...withWaves];
}

export function titleOf({ name, defines }: Kernel): string {
  const shape = Object.entries(defines).map((define) => define.join(' '));
  return shape.length > 0 ? `${name}.hlsl (${shape.join(', ')})` : `${name}.hlsl`;
}

/** The sample's clusters, standing still. */
export function atRest(count: number): Float32Array {
  return clusters(count).map((value, index) => (index % FLOATS_PER_BODY < VELOCITY ? value : 0));
}

/** One step of length 1. `files` holds the shaders by their base names. */
export function stepJob(kernel: Kernel, files: Record<string, string>, before: Float32Array): ComputeJob {
  const count = before.length / FLOATS_PER_BODY;
  const [first, ...after] = kernel.passes(count).map(({ entry, threads }) => ({
    shader: {
      file: `${kernel.name}.hlsl`,
      files,
      entry,
      defines: Object.fromEntries(Object.entries(kernel.defines).map(([name, value]) => [name, `${value}`])),
    },
    threads,
    constants: { count, ...LAW, timeStep: 1, damping: 1 },
  }));
  return { ...first, after, buffers: { before, after: count, totals: WORDS_PER_TOTAL * count } };
}
