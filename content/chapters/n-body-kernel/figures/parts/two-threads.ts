// A group of two threads that goes through two tiles, with either barrier left out.
import { nameOf } from './bodies';

export interface Act {
  thread: number;
  kind: 'load' | 'read' | 'wait';
  start: number;
  end: number;
  /** The body that it stores, or the one that it means to read. */
  body: number;
}

const THREADS = [0, 1];
const TILES = [0, 1];
/** The slow thread takes 1 for each load and each read. */
export const DURATION = 6;

export function schedule(
  kept: boolean[],
  speed: number,
): { acts: Act[]; barriers: { time: number; which: number }[] } {
  const acts: Act[] = [];
  const barriers: { time: number; which: number }[] = [];
  const clocks = [0, 0];
  const act = (
    thread: number,
    kind: Act['kind'],
    body: number,
    end = clocks[thread] + (thread ? 1 / speed : 1),
  ): void => {
    if (end > clocks[thread]) acts.push({ thread, kind, body, start: clocks[thread], end });
    clocks[thread] = end;
  };
  const barrier = (which: number): void => {
    if (!kept[which]) return;
    const time = Math.max(...clocks);
    for (const thread of THREADS) act(thread, 'wait', 0, time);
    barriers.push({ time, which });
  };
  for (const tile of TILES) {
    for (const thread of THREADS) act(thread, 'load', 2 * tile + thread);
    barrier(0);
    for (const thread of THREADS) for (const place of THREADS) act(thread, 'read', 2 * tile + place);
    barrier(1);
  }
  return { acts, barriers };
}

/** When a read takes what is in its place. */
export const momentOf = ({ start, end }: Act): number => start + 0.75 * (end - start);

/** A load stores at its end. */
export function foundBy(read: Act, acts: Act[]): string {
  const stored = acts.findLast(
    ({ kind, thread, end }) => kind === 'load' && thread === read.body % 2 && end <= momentOf(read),
  );
  return stored ? nameOf(stored.body) : '?';
}
