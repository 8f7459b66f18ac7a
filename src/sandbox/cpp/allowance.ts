// How much a C++ program may compute. A step is about a load, a store or a turn of a loop.

/** Between two synchronising calls. */
const STRETCH = 400_000_000;
const STRETCHES_PER_FRAME = 4;
/** Decoding an image or a model takes long, so each byte that is read earns steps, which last until the next frame. */
export const EARNED = { byEachByte: 3000, most: 8_000_000_000 };
/** What a step of a search's budget is worth. */
const STEPS_PER_CHOICE = 4000;

export class Allowance {
  steps = 0;
  private leftInFrame = 0;
  private granted = 0;

  constructor(private readonly left: WebAssembly.Global) {}

  beginFrame(): void {
    this.leftInFrame = STRETCHES_PER_FRAME * STRETCH;
  }

  beginStretch(): void {
    this.left.value = this.granted = Math.min(STRETCH, this.leftInFrame);
  }

  /** Grants some of what has been earned, and gives the rest. */
  extend(earned: number): number {
    const more = Math.min(earned, STRETCH);
    this.left.value += more;
    this.granted += more;
    this.leftInFrame += more;
    return earned - more;
  }

  endStretch(isLoading: boolean): void {
    const used = this.granted - this.left.value;
    this.leftInFrame -= used;
    // A search loads its files once, so the steps that they have earned take little from its budget.
    this.steps += Math.min(used, isLoading ? STRETCH / 8 : Infinity) / STEPS_PER_CHOICE;
  }
}
