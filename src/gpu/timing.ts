// How long a compute job takes on this adapter, run the way that a reader's dispatches are.
import type { TraceCommand } from '../d3d12/trace';
import { type ComputeJob, JobTrace } from './compute';
import { Player } from './player';
import type { Problem } from './problems';
import { MOST_QUERIES } from './stream';
import { clamp } from './transfers';

const SAMPLES = 5;
const MOST_RUNS_IN_A_SAMPLE = 1000;

export interface Timing {
  /** For one run of the job: the median of a few samples. NaN if a problem is an error. */
  ms: number;
  /** `gpu`: timestamp queries. `wall`: the time until the queue was idle, which includes submitting. */
  clock: 'gpu' | 'wall';
  problems: Problem[];
}

async function wallMs(player: Player, trace: TraceCommand[]): Promise<number> {
  const start = performance.now();
  await player.play(trace);
  await player.stream.finish();
  return performance.now() - start;
}

/** The sum over all compute passes, so that the pauses in a dispatch that was split do not count. */
async function gpuMs(player: Player, trace: TraceCommand[]): Promise<number> {
  const { device, stream } = player;
  const querySet = device.createQuerySet({ type: 'timestamp', count: MOST_QUERIES });
  let used = 0;
  stream.timestamps = () => ({ querySet, beginningOfPassWriteIndex: used++, endOfPassWriteIndex: used++ });
  await player.play(trace);
  stream.timestamps = undefined;
  const stamps = await stream.readQueries(stream.retire(querySet), used);
  const nanoseconds = stamps.reduce((sum, stamp, index) => (index % 2 ? sum + stamp : sum - stamp), 0n);
  return Number(nanoseconds) / 1e6;
}

/** Runs the job again and again on the same buffers, for about `budgetMs`, or twice if it takes longer. */
export async function timeCompute(
  device: GPUDevice,
  job: ComputeJob,
  { budgetMs = 200 } = {},
): Promise<Timing> {
  const { setUp, dispatches, problems } = new JobTrace(job);
  const clock = device.features.has('timestamp-query') ? 'gpu' : 'wall';
  const measure = clock === 'gpu' ? gpuMs : wallMs;
  const player = new Player(device, {
    races: false,
    loopLimit: job.loopLimit,
    onProblem: (problem) => problems.push(problem),
  });
  try {
    await player.play([...setUp, ...dispatches]);
    await player.idle();
    if (problems.some(({ severity }) => severity === 'error')) return { ms: NaN, clock, problems };

    const samples: number[] = [];
    const end = performance.now() + budgetMs;
    // Browsers round timestamps to 0.1 ms, so a sample of a short job holds many runs.
    for (let runs = 1; samples.length === 0 || (samples.length < SAMPLES && performance.now() < end);) {
      const ms = await measure(player, Array.from({ length: runs }, () => dispatches).flat());
      const fitting = Math.floor(clamp((runs * budgetMs) / SAMPLES / ms, 1, MOST_RUNS_IN_A_SAMPLE));
      if (fitting > 2 * runs) runs = Math.min(fitting, 32 * runs);
      else samples.push(ms / runs);
    }
    return { ms: samples.sort((a, b) => a - b)[samples.length >> 1], clock, problems };
  } finally {
    player.destroy();
  }
}
