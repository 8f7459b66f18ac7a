// Checks kernels and times them on the adapter at hand.
import { runCompute } from '../gpu/compute';
import { timeCompute } from '../gpu/timing';
import { TOLERANCE, worstError } from './forces';
import { atRest, LAW, stepJob, type Kernel } from './kernels';

type Files = Record<string, string>;

/** `ms` is for one step. A kernel with a fault is not timed. */
export type Result = { kernel: Kernel } & ({ ms: number; fault?: never } | { fault: string; ms?: never });

/** Just past a tile. Among so few, one body too many shows, and the search for races is quick. */
const AWKWARD_COUNTS = [129, 1025];
const SAMPLED_BODIES = 64;

/** Why a kernel cannot be trusted with so many bodies, if it cannot. */
export async function faultOf(
  device: GPUDevice,
  kernel: Kernel,
  files: Files,
  count: number,
  samples = SAMPLED_BODIES,
): Promise<string | undefined> {
  const before = atRest(count);
  const races = AWKWARD_COUNTS.includes(count);
  const { buffers, problems } = await runCompute(device, { ...stepJob(kernel, files, before), races });
  const problem = problems.find(({ severity }) => severity === 'error');
  if (problem)
    return problem.file ? `${problem.file}, line ${problem.line}: ${problem.message}` : problem.message;
  if (!buffers.after) return 'It never writes to `after`.';
  const { error, body } = worstError(before, new Float32Array(buffers.after), LAW, samples);
  if (error <= TOLERANCE) return undefined;
  const miss = error === Infinity ? 'is not a number' : `is off by ${(100 * error).toPrecision(2)}%`;
  return `With ${count.toLocaleString('en')} bodies, the force on body ${body} ${miss}.`;
}

export async function stepMs(
  device: GPUDevice,
  kernel: Kernel,
  files: Files,
  count: number,
  budgetMs = 60,
): Promise<number> {
  return (await timeCompute(device, stepJob(kernel, files, atRest(count)), { budgetMs })).ms;
}

export async function trial(device: GPUDevice, kernel: Kernel, files: Files, count: number): Promise<Result> {
  for (const tried of [...AWKWARD_COUNTS, count]) {
    const fault = await faultOf(device, kernel, files, tried);
    if (fault) return { kernel, fault };
  }
  return { kernel, ms: await stepMs(device, kernel, files, count) };
}

export function fastest<Entry extends { ms?: number }>(results: Entry[]): Entry | undefined {
  return results.filter(({ ms }) => ms! > 0).sort((a, b) => a.ms! - b.ms!)[0];
}

/** The fastest shape of each kernel. One wrong shape condemns them all. */
export function bestOfEachRung<Entry extends Result>(results: Entry[]): Entry[] {
  return [...new Set(results.map(({ kernel }) => kernel.name))].map((name) => {
    const shapes = results.filter(({ kernel }) => kernel.name === name);
    return shapes.find(({ fault }) => fault) ?? fastest(shapes) ?? shapes[0];
  });
}

export function billionsPerSecond(count: number, ms: number): number {
  return (count * count) / ms / 1e6;
}

/** The largest of `most`, half of it, a quarter and so on whose step fits in `budgetMs`. It tries small ones first. */
export async function affordableCount(
  time: (count: number) => Promise<number>,
  { least, most, budgetMs }: { least: number; most: number; budgetMs: number },
): Promise<number> {
  let count = most;
  while (count / 2 >= least) count /= 2;
  // Twice the bodies take at most four times as long.
  while (count < most && 4 * (await time(Math.round(count))) <= budgetMs) count *= 2;
  return Math.round(count);
}
