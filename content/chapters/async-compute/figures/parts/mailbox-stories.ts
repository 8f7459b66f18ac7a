// Two orders in which the threads of mailbox.ts can take their turns.

export const VARIABLES = ['mailbox', 'steps', 'current'] as const;

export interface Move {
  worker?: boolean;
  text: string;
  variable: (typeof VARIABLES)[number];
  /** Without it, the move reads the variable. */
  stores?: number;
  /** Other variables that it leaves changed. */
  also?: Partial<Record<Move['variable'], number>>;
  /** What it puts in its thread's queue. */
  queued?: { text: string; note?: string };
  says: string;
}

export const DEADLOCK: Move[] = [
  {
    text: 'Posts frame 1',
    variable: 'mailbox',
    stores: 1,
    says: 'The main thread posts frame 1, and is interrupted before its next line.',
  },
  {
    worker: true,
    text: 'Runs step 1',
    variable: 'steps',
    stores: 1,
    queued: { text: 'Step 1' },
    says: 'The worker submits step 1, and waits until it has finished.',
  },
  {
    worker: true,
    text: 'Finds frame 1',
    variable: 'mailbox',
    queued: { text: '`Wait`', note: 'for frame 1' },
    also: { mailbox: 0, current: 1 },
    says: 'The worker finds the 1, and makes its queue wait for frame 1. It empties the mailbox, and swaps.',
  },
  {
    worker: true,
    text: 'Submits step 2',
    variable: 'steps',
    stores: 2,
    queued: { text: 'Step 2' },
    says: 'The worker puts step 2 behind that wait, and raises `steps`.',
  },
  {
    text: 'Finds step 2',
    variable: 'steps',
    queued: { text: '`Wait`', note: 'for step 2' },
    says: 'The main thread goes on. It reads the latest step, and makes the direct queue wait for it.',
  },
  {
    text: 'Submits frame 1',
    variable: 'current',
    queued: { text: 'Frame 1' },
    says: 'Frame 1 is behind a wait for step 2, and step 2 is behind a wait for frame 1.',
  },
];

export const RACE: Move[] = [
  {
    worker: true,
    text: 'Runs step 1',
    variable: 'steps',
    stores: 1,
    queued: { text: 'Step 1', note: 'writes 1' },
    says: 'The worker runs step 1, which reads buffer 0 and writes buffer 1.',
  },
  {
    worker: true,
    text: 'Finds no frame',
    variable: 'mailbox',
    says: 'The worker finds nothing to wait for. It is interrupted just before it swaps the buffers.',
  },
  {
    text: 'Posts frame 1',
    variable: 'mailbox',
    stores: 1,
    says: 'The main thread posts frame 1, a moment too late.',
  },
  {
    text: 'Submits frame 1',
    variable: 'current',
    queued: { text: 'Frame 1', note: 'reads 0' },
    says: 'The main thread submits a draw of the current buffer, which is still buffer 0.',
  },
  {
    worker: true,
    text: 'Swaps',
    variable: 'current',
    stores: 1,
    says: 'The worker goes on, and swaps the buffers.',
  },
  {
    worker: true,
    text: 'Submits step 2',
    variable: 'steps',
    stores: 2,
    queued: { text: 'Step 2', note: 'writes 0' },
    says: 'Step 2 writes buffer 0 while frame 1 reads it. Neither queue has a wait.',
  },
];
