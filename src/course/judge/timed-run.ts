// Runs a sync program in virtual time, and sums up what it did.
import type { Statistics } from '../../d3d12/host';
import type { Presented, Span } from '../../d3d12/timeline';
import type { TraceCommand } from '../../d3d12/trace';
import { openSession } from '../../sandbox';
import { leavesUnjudged } from '../../sandbox/problems';
import type { Batch, Program, Settings } from '../../sandbox/protocol';
import { mayReadBack, type BackEnd } from '../../sandbox/shader-output';
import type { TIMINGS } from '../exercise/checks';
import { Failure, failureAt } from './trial';
import { failed } from './verdict';

const STEPS_PER_BATCH = 500;
const STEPS_PER_FRAME = 400;
const MOST_SLOWNESS = 100;
const STEPS_PER_READBACK = 25;

/** How often `running()` is true where time is measured. */
export const TIMED_FRAMES = 24;

export interface TimedRun {
  measures: Statistics & Record<(typeof TIMINGS)[number], number>;
  /** What the calls of `work()` add up to: in all, then in the frames that set a short run's frame time, and this run's. */
  work: number[];
  calls: Batch['calls'];
  outputs: Batch['outputs'];
}

export interface Observers {
  backEnd: BackEnd;
  trace?: { add(command: TraceCommand): void };
}

/** The first frames only fill the queue. */
function steadyPart(presented: Presented[]): Presented[] {
  return presented.slice(Math.floor(presented.length / 3));
}

function pace(steady: Presented[], meanTime: number): { frameTime: number; latency: number } {
  if (steady.length < 2) return { frameTime: meanTime, latency: meanTime };
  return {
    frameTime: (steady.at(-1)!.time - steady[0].time) / (steady.length - 1),
    latency: steady.reduce((sum, { time, began }) => sum + time - began, 0) / steady.length,
  };
}

function timeIn(spans: Span[], activity: Span['activity'], from = 0, to = Infinity): number {
  return spans
    .filter((span) => span.activity === activity)
    .reduce((sum, { start, end }) => sum + Math.max(Math.min(end, to) - Math.max(start, from), 0), 0);
}

/** By the CPU's clock, which may be frames ahead of the presents. Too few frames would show only where they are cut. */
function workDuring(spans: Span[], frames: Presented[]): number {
  return frames.length < TIMED_FRAMES / 2 ? 0 : timeIn(spans, 'work', frames[0].began, frames.at(-1)!.began);
}

export async function runTimed(
  program: Program,
  settings: Settings & { frames: number },
  { backEnd, trace }: Observers,
): Promise<TimedRun> {
  const reads = mayReadBack(program);
  const session = await openSession(program, { ...settings, draws: reads || Boolean(trace) });
  const presented: Presented[] = [];
  const spans: Span[] = [];
  const outputs: Batch['outputs'] = [];
  const calls: Batch['calls'] = {};
  const unplayed: TraceCommand[] = [];
  // A program that polls takes more steps for a slower GPU.
  const slowness = Math.min(Math.max(1 / (settings.gpuSpeed ?? 1), 1), MOST_SLOWNESS);
  const mostSteps = STEPS_PER_FRAME * (settings.frames + 10) * slowness;
  let afresh = true;
  try {
    for (let steps = 0; steps < mostSteps;) {
      const batch = session.advance({ steps: STEPS_PER_BATCH });
      const error = batch.findings.find(
        (finding) => (finding.severity === 'error' && !finding.causedBy) || leavesUnjudged(finding),
      );
      if (error) throw failureAt(error, { kind: 'run', settings });
      for (const command of batch.trace) {
        trace?.add(command);
        if (reads) unplayed.push(command);
      }
      for (const event of batch.events) {
        if (event.kind === 'presented') presented.push(event);
        if (event.kind === 'span' && batch.actors[event.actor].kind === 'thread') spans.push(event);
      }
      for (const [name, count] of Object.entries(batch.calls)) calls[name] = (calls[name] ?? 0) + count;
      outputs.push(...batch.outputs);
      if (batch.status === 'failed' || batch.status === 'parked') break;
      if (batch.status === 'ended') {
        const paced = [presented.slice(0, TIMED_FRAMES), presented].map(steadyPart);
        const times = { totalTime: batch.time, cpuWait: timeIn(spans, 'wait') };
        return {
          measures: {
            ...batch.statistics,
            ...times,
            ...pace(steadyPart(presented), batch.time / settings.frames),
          },
          work: [timeIn(spans, 'work'), ...paced.map((part) => workDuring(spans, part))],
          calls,
          outputs,
        };
      }
      steps += batch.status === 'reading' ? STEPS_PER_READBACK : STEPS_PER_BATCH;
      if (batch.status !== 'reading') continue;
      session.answer(await backEnd(unplayed.splice(0), batch.readback!, afresh));
      afresh = false;
    }
  } finally {
    session.close();
  }
  const signal = program.cpp ? 'running() is false, or its window is closed' : 'running() is false';
  throw new Failure(
    failed(`The program does not end. Its loops must stop once ${signal}.`, { rule: 'STEP_LIMIT' }),
  );
}
