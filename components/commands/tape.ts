// A queue's contents, and what a fence says when the GPU is part of the way through them.

/** A frame's lists, or a signal of a value. */
type Item = { frame: number } | { signal: number };

export interface Tape {
  items: Item[];
  /** The CPU waits for this value, meaning to learn that this frame has finished. */
  wait: { value: number; frame: number };
}

export interface Reading {
  value: number;
  outcome: 'blocked' | 'safe' | 'early';
  sentence: string;
}

export function readTape({ items, wait }: Tape, position: number): Reading {
  const passed = items.slice(0, position);
  const value = passed.findLast((item) => 'signal' in item)?.signal ?? 0;
  const finished = passed.some((item) => 'frame' in item && item.frame === wait.frame);
  const outcome = value < wait.value ? 'blocked' : finished ? 'safe' : 'early';
  const ending = {
    blocked: finished ? `blocks, although frame ${wait.frame} has finished` : 'blocks',
    safe: `returns, and frame ${wait.frame} has finished`,
    early: `returns, but frame ${wait.frame} has not finished`,
  }[outcome];
  return { value, outcome, sentence: `A wait for ${wait.value} ${ending}.` };
}
