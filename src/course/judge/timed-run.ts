// Runs a sync program in virtual time, and sums up what it did.
import type { Statistics } from '../../d3d12/host';
import type { Presented } from '../../d3d12/timeline';
import { openSession } from '../../sandbox';
import type { Batch, Program, Settings } from '../../sandbox/protocol';
import { digest } from '../digest';
import type { TIMINGS } from '../exercise/checks';
import { Failure, findingOutcome } from './trial';
import { failed } from './verdict';
import { WorkDigest } from './work-digest';

const STEPS_PER_BATCH = 500;
const STEPS_PER_FRAME = 400;

export interface TimedRun {
  measures: Statistics & Record<(typeof TIMINGS)[number] | 'cpuWork', number>;
  outputs: Batch['outputs'];
  /** Of each picture, then of all draws and dispatches. */
  digests: string[];
}

export function outputDigests({ outputs }: TimedRun): string[] {
  // Threads may interleave their outputs in any order, but each name has its own sequence.
  return outputs
    .toSorted((a, b) => (a.name < b.name ? -1 : Number(a.name > b.name)))
    .map(({ name, value }) => digest([name, value]));
}

function pace(
  presented: Presented[],
  totalTime: number,
  frames: number,
): { frameTime: number; latency: number } {
  // The first frames only fill the queue.
  const steady = presented.slice(Math.floor(presented.length / 3));
  if (steady.length < 2) return { frameTime: totalTime / frames, latency: totalTime / frames };
  return {
    frameTime: (steady.at(-1)!.time - steady[0].time) / (steady.length - 1),
    latency: steady.reduce((sum, { time, began }) => sum + time - began, 0) / steady.length,
  };
}

export async function runTimed(
  program: Program,
  settings: Settings & { frames: number },
  anyOrder: boolean,
): Promise<TimedRun> {
  const session = await openSession(program, { ...settings, draws: true });
  const evidence = { kind: 'run', settings } as const;
  const work = new WorkDigest(anyOrder);
  const presented: Presented[] = [];
  const outputs: Batch['outputs'] = [];
  const spent = { work: 0, wait: 0 };
  try {
    for (let steps = 0; steps < STEPS_PER_FRAME * (settings.frames + 10); steps += STEPS_PER_BATCH) {
      const batch = session.advance({ steps: STEPS_PER_BATCH });
      const error = batch.findings.find(({ severity, causedBy }) => severity === 'error' && !causedBy);
      if (error) throw new Failure(findingOutcome(error, evidence));
      const threads = new Set(batch.actors.filter(({ kind }) => kind === 'thread').map(({ id }) => id));
      for (const command of batch.trace) work.add(command);
      for (const event of batch.events) {
        if (event.kind === 'presented') presented.push(event);
        if (event.kind !== 'span' || !threads.has(event.actor)) continue;
        if (event.activity === 'work' || event.activity === 'wait')
          spent[event.activity] += event.end - event.start;
      }
      outputs.push(...batch.outputs);
      if (batch.status === 'reading') session.answer(new Uint8Array(batch.readback!.size));
      if (batch.status === 'failed' || batch.status === 'parked') break;
      if (batch.status !== 'ended') continue;
      const times = { totalTime: batch.time, cpuWork: spent.work, cpuWait: spent.wait };
      const measures = { ...batch.statistics, ...times, ...pace(presented, batch.time, settings.frames) };
      return { measures, outputs, digests: [...work.pictures, work.allWork] };
    }
  } finally {
    session.close();
  }
  throw new Failure(
    failed('The program does not end. Its loops must stop once running() is false.', { rule: 'STEP_LIMIT' }),
  );
}
