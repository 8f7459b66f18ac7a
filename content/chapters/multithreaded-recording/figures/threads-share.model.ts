import { loadCell } from '../../../../src/cell/load';
import { KEPT_FRAMES } from '../../../../src/run/history';
import { frameStatistics } from '../../../../src/run/readings';
import { sketchOf, type Bar } from '../../../../src/run/sketch';
import { runCell } from '../../../../src/site/cell-run';

interface Run {
  threads: number;
  /** Lane 0 is the main thread, the workers follow, and the queue is last. */
  bars: Bar[];
  frameTime: number;
  gpuIdle: number;
  allocators: number;
  commands: number;
}

export type Measured = { span: number; runs: Run[] };

const SPAN_MS = 60;

async function runWith(threads: number): Promise<Run> {
  const run = await runCell(loadCell('parallel-recording'), KEPT_FRAMES, {
    inputs: { threads },
  });
  const { frameTime, gpuIdle } = frameStatistics(run.history, run.lanes)!;
  const peaks = new Map<string, number>();
  for (const event of run.history.events)
    if (event.kind === 'slots' && event.name.startsWith('allocators'))
      peaks.set(event.name, Math.max(peaks.get(event.name) ?? 0, event.to));
  return {
    threads,
    bars: sketchOf(run, 0, SPAN_MS).bars.filter(({ lane, waits }) => lane > 0 && !waits),
    frameTime,
    gpuIdle,
    allocators: peaks.size,
    commands: [...peaks.values()].reduce((sum, peak) => sum + peak),
  };
}

export default async function measure(): Promise<Measured> {
  return { span: SPAN_MS, runs: await Promise.all([1, 2, 3, 8].map(runWith)) };
}
