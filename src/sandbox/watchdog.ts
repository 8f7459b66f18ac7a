// Step limits count jumps and calls, so they miss time spent inside built-ins. This catches it from another thread.
import type { Finding } from '../d3d12/findings';
import type { Pulse } from './pulse';

/** Counted in ticks, so that a machine's sleep or a frozen tab is not blamed on the program. */
const TICK_MS = 100;
const MAX_TICKS = 15;

export const STUCK: Finding = {
  rule: 'STEP_LIMIT',
  message:
    'The program worked for too long without waiting for anything, so it was stopped. The line is not known.',
  fix: 'Look for an array or string method at work on something enormous, or inside a loop that cannot end.',
  severity: 'error',
  realLayer: 'silent',
  fatal: true,
  line: 1,
  actor: 0,
  time: 0,
  frame: 0,
};

export class Watchdog {
  private ticks = 0;
  private counting = false;
  private timer?: ReturnType<typeof setInterval>;

  constructor(private readonly onStuck: () => void) {}

  hear(pulse: Pulse): void {
    if (pulse === 'stretch') this.ticks = 0;
    this.counting = pulse !== 'model';
    this.timer ??= setInterval(() => this.tick(), TICK_MS);
  }

  /** Until the next pulse. */
  rest(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private tick(): void {
    if (!this.counting || ++this.ticks < MAX_TICKS) return;
    this.rest();
    this.onStuck();
  }
}
