import type { Touch } from './actor';
import { covers, joined, ticked, type ActorId, type Clock, type Epoch } from './clock';
import type { Choice } from './execution';

export interface Event extends Epoch {
  /** Its place in the run. */
  index: number;
  touches: readonly Touch[];
  /** All that must come first for this step to do the same. */
  clock: Clock;
}

/** `earlier` is what made a waiting step possible, so the step cannot go first. */
function enables(earlier: Event, touches: readonly Touch[]): boolean {
  return touches.some(
    ({ object, needs }) =>
      needs !== undefined &&
      earlier.touches.some((other) => other.object === object && (other.level ?? needs) < needs),
  );
}

function competes(earlier: Event, touches: readonly Touch[]): boolean {
  return touches.some(
    ({ object, needs }) => needs !== undefined && earlier.touches.some((other) => other.object === object),
  );
}

/**
 * Which steps of a run depend on which. These clocks order any two conflicting steps, unlike the
 * actors' own, which order only what synchronises.
 */
export class Dependence {
  readonly events: Event[] = [];
  private readonly clocks: Clock[] = [];
  private readonly histories = new Map<number, { event: Event; write: boolean }[]>();

  /** What a step would depend on, and the steps that could as well have come after it. */
  analyse(actor: ActorId, touches: readonly Touch[]): { clock: Clock; races: Event[] } {
    const own = this.clocks[actor] ?? [];
    const races: Event[] = [];
    let raced = own;
    let clock = own;
    for (const earlier of this.conflicts(own, touches)) {
      // A lock is ordered after the last one by the unlock between them, and still races with it.
      const hidden = covers(competes(earlier, touches) ? raced : clock, earlier);
      if (!hidden && !enables(earlier, touches)) {
        races.push(earlier);
        raced = joined(raced, earlier.clock);
      }
      if (!covers(clock, earlier)) clock = joined(clock, earlier.clock);
    }
    return { clock, races };
  }

  add({ actor, touches, woke }: Choice, before: Clock = this.analyse(actor, touches).clock): void {
    const clock = ticked(before, actor);
    const event: Event = { actor, tick: clock[actor], index: this.events.length, touches, clock };
    this.events.push(event);
    this.clocks[actor] = clock;
    for (const other of woke) this.clocks[other] = joined(this.clocks[other] ?? [], clock);
    for (const { object, write } of touches) {
      const history = this.histories.get(object);
      if (history) history.push({ event, write });
      else this.histories.set(object, [{ event, write }]);
    }
  }

  /** Earlier steps that conflict with these touches and that `known` does not cover, latest first. */
  private conflicts(known: Clock, touches: readonly Touch[]): Event[] {
    const found: Event[] = [];
    for (const touch of touches) {
      const history = this.histories.get(touch.object) ?? [];
      for (let i = history.length - 1; i >= 0; i--) {
        const { event, write } = history[i];
        const covered = covers(known, event);
        if (covered && write) break;
        if (!covered && (write || touch.write)) found.push(event);
      }
    }
    return found.sort((a, b) => b.index - a.index);
  }
}
