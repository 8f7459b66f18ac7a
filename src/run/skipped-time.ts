// A program that presents with no sync interval makes thousands of frames in a virtual second, and a page can show
// sixty. Its clocks skip the rest, or whatever it moves by them would crawl.
import { REFRESH_INTERVAL } from '../d3d12/costs';

/** A longer gap is a pause. */
const LONGEST_GAP_MS = 100;

interface Reading {
  realMs: number;
  virtualMs: number;
  presents: number;
}

export class SkippedTime {
  ms = 0;
  private last?: Reading;

  /** True if more has been skipped. */
  take(now: Reading): boolean {
    const { last = now } = this;
    this.last = now;
    const [virtualMs, presents] = [now.virtualMs - last.virtualMs, now.presents - last.presents];
    const behindMs = Math.min(now.realMs - last.realMs, LONGEST_GAP_MS) - virtualMs;
    const skips = behindMs > 0 && virtualMs < (presents * REFRESH_INTERVAL) / 2;
    if (skips) this.ms += behindMs;
    return skips;
  }
}
