// A stretch of a run, cut down to what a figure draws.
import type { Span } from '../d3d12/timeline';
import type { History } from './history';
import type { Lane } from './readings';

export interface Bar extends Pick<Span, 'start' | 'end' | 'frame'> {
  lane: number;
  waits: boolean;
}

export interface Sketch {
  /** Threads, then queues. */
  lanes: Pick<Lane, 'name' | 'kind'>[];
  /** All that a lane does for one frame without waiting is one bar. */
  bars: Bar[];
  signals: { lane: number; time: number; fence: string; value: number }[];
}

/** Spans nearer than this, in virtual milliseconds, are one bar, and no shorter bar is kept. */
const GRAIN = 0.1;

/** Times in the sketch count from `from`. */
export function sketchOf(run: { history: History; lanes: Lane[] }, from: number, to: number): Sketch {
  const lanes = run.lanes.toSorted((a, b) => Number(a.kind === 'queue') - Number(b.kind === 'queue'));
  const laneOf = (actor: number): number => lanes.findIndex(({ id }) => id === actor);
  const bars: Bar[] = [];
  const signals: Sketch['signals'] = [];
  for (const event of run.history.events) {
    if (event.kind === 'fence' && from <= event.time && event.time <= to)
      signals.push({
        lane: laneOf(event.actor),
        time: event.time - from,
        fence: event.name,
        value: event.value,
      });
    if (event.kind !== 'span' || event.end <= from || event.start >= to) continue;
    const [start, end] = [Math.max(event.start, from) - from, Math.min(event.end, to) - from];
    const bar = {
      lane: laneOf(event.actor),
      start,
      end,
      frame: event.frame,
      waits: event.activity === 'wait',
    };
    const last = bars.findLast(({ lane }) => lane === bar.lane);
    const continues =
      last?.waits === bar.waits && (bar.waits || last.frame === bar.frame) && start - last.end < GRAIN;
    if (continues) last.end = Math.max(last.end, end);
    else bars.push(bar);
  }
  return {
    lanes: lanes.map(({ name, kind }) => ({ name, kind })),
    bars: bars.filter(({ start, end }) => end - start >= GRAIN),
    signals,
  };
}
