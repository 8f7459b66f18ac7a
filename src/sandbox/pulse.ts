// What a sandbox tells the watchdog on another thread: that the program has moved on, and whose time is passing.

/** `stretch`: the program goes on from a synchronising call. The others: who is at work within that stretch. */
export type Pulse = 'stretch' | 'program' | 'model';

const BEAT_MS = 100;
/** Shaders are compiled near a run's start, and that time is not the program's. Later, so many messages would cost too much. */
const EXACT_PULSES = 400;

class Heart {
  /** Set only on a thread that is watched. */
  send?: (pulse: Pulse) => void;
  private exact = 0;
  private beaten = -Infinity;

  /** A program is about to start. */
  afresh(): void {
    this.exact = EXACT_PULSES;
  }

  /** The watchdog rests between requests, so the next stretch must be told. */
  wake(): void {
    this.beaten = -Infinity;
  }

  beginStretch(): void {
    if (!this.send || performance.now() - this.beaten < BEAT_MS) return;
    this.beaten = performance.now();
    this.send('stretch');
  }

  enterModel(): void {
    if (!this.send || this.exact-- <= 0) return;
    this.wake();
    this.send('model');
  }

  leaveModel(): void {
    if (this.exact >= 0) this.send?.('program');
  }
}

export const heart = new Heart();
