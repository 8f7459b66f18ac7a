import { loadCell } from '../../../../src/cell/load';
import { runCell } from '../../../../src/site/cell-run';
import type { Job, Queues } from './parts/jobs';
import { queuesOf } from './parts/measure';

interface Ending extends Pick<Queues, 'steps' | 'frames' | 'deadlock'> {
  /** The main thread's waits in `stop`, in order. */
  waits: Job[];
}

/** The whole of `stop`, then without the CPU's signal, then without the last wait. Time counts from its call. */
export type Measured = Ending[];

async function ending(misuses: string[]): Promise<Ending> {
  const cell = loadCell('draining');
  const run = await runCell(cell, 8, { misuses });
  const stopLine = cell.tabs[cell.program].split('\n').findIndex((line) => line.startsWith('function stop'));
  const main = run.lanes.find(({ name }) => name === 'main')!.id;
  const waits = run.history.events.flatMap((event): Job[] =>
    event.kind === 'span' &&
    event.actor === main &&
    event.activity === 'wait' &&
    event.line > stopLine &&
    event.frame > 0
      ? [{ n: event.frame, start: event.start, end: event.end }]
      : [],
  );
  const from = waits[0].start;
  const since = (jobs: Job[]): Job[] =>
    jobs
      .filter(({ end }) => end > from)
      .map(({ n, start, end }) => ({
        n,
        start: Math.max(start - from, 0),
        end: end - from,
      }));
  const { steps, frames, deadlock } = queuesOf(run, Infinity);
  return {
    waits: since(waits),
    steps: since(steps),
    frames: since(frames),
    deadlock,
  };
}

export default function measure(): Promise<Measured> {
  return Promise.all([[], ['no-release-of-steps'], ['no-drain']].map(ending));
}
