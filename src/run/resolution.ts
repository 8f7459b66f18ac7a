// How many pixels a cell draws. A slow adapter draws few while things move, and all of them once they rest.
import { signal } from '@preact/signals';

const MOST_PIXELS_WIDE = 1600;
/** What a slow adapter can afford in motion. */
const MOVING_PIXELS_WIDE = 640;
/** Enough to run the shaders of a picture that is folded away. */
const UNSEEN_PIXELS_WIDE = 64;
const SLOW_FRAME_MS = 50;
/** One slow frame may be a pipeline being built. */
const SLOW_FRAMES = 3;

interface Facts {
  /** The stage's width in the page's pixels, or 0 if it is folded away. */
  shown: number;
  /** The display's pixels for each of those. */
  density: number;
  software: boolean;
  /** The program draws only when asked, or can change its size as it runs. */
  canRest: boolean;
}

/** On a real GPU, twice the page's pixels: sharp on a dense display and smooth on any other. */
export function restingWidth({ shown, density, software, canRest }: Facts): number {
  if (shown === 0) return UNSEEN_PIXELS_WIDE;
  if (!software) return Math.min(2 * shown, MOST_PIXELS_WIDE);
  return canRest ? Math.min(density * shown, MOST_PIXELS_WIDE) : Math.min(shown, MOVING_PIXELS_WIDE);
}

export function movingWidth(resting: number, software: boolean): number {
  return software ? Math.min(resting, MOVING_PIXELS_WIDE) / 2 : Math.min(resting / 2, MOVING_PIXELS_WIDE);
}

/** Finds out whether a real GPU is too slow for a cell. */
export class FrameWatch {
  readonly slow = signal(false);
  private slowInARow = 0;

  took(ms: number): void {
    this.slowInARow = ms > SLOW_FRAME_MS ? this.slowInARow + 1 : 0;
    if (this.slowInARow >= SLOW_FRAMES) this.slow.value = true;
  }

  forget(): void {
    this.slowInARow = 0;
  }
}
