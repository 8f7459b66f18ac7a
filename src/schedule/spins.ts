import type { Touch } from './actor';
import type { ActorId } from './clock';
import { conflict, type Pending } from './world';

/** How often in a row a line may poll and see nothing new. Past that, with nobody else able to move, it is endless. */
export const STALE_POLLS = 1024;

interface Spin {
  polls: number;
  /** By line. A sleep watches nothing, and is counted under the line's negative. */
  looks: Map<number, number>;
  mostLooks: number;
  watched: Touch[];
}

const NOTHING: readonly Touch[] = [];

function keyOf({ line, touches }: Pending['step']): number {
  return touches.length > 0 ? line : -line;
}

/** Notices actors that keep looking at things which have not changed. */
export class Spins {
  private readonly spins = new Map<ActorId, Spin>();

  /** How often the actor has already polled or slept at this line and seen nothing new. */
  repeats({ actor, step }: Pending): number {
    const looks = step.poll && this.spins.get(actor.id)?.looks;
    return looks ? (looks.get(step.line) ?? 0) + (looks.get(-step.line) ?? 0) : 0;
  }

  /** The same, with polls and sleeps counted apart. */
  looks({ actor, step }: Pending): number {
    return (step.poll && this.spins.get(actor.id)?.looks.get(keyOf(step))) || 0;
  }

  polls({ actor }: Pending): number {
    return this.spins.get(actor.id)?.polls ?? 0;
  }

  isEndless({ actor }: Pending): boolean {
    return (this.spins.get(actor.id)?.mostLooks ?? 0) > STALE_POLLS;
  }

  /** Everything that the actor's spin has looked at. */
  watched({ actor }: Pending): readonly Touch[] {
    return this.spins.get(actor.id)?.watched ?? NOTHING;
  }

  record({ actor, step }: Pending): void {
    if (step.local) return;
    if (!step.poll) {
      if (this.spins.size === 0) return;
      for (const [id, spin] of this.spins) {
        if (id === actor.id || conflict(spin.watched, step.touches)) this.spins.delete(id);
      }
      return;
    }
    const spin: Spin = this.spins.get(actor.id) ?? { polls: 0, looks: new Map(), mostLooks: 0, watched: [] };
    const looks = (spin.looks.get(keyOf(step)) ?? 0) + 1;
    this.spins.set(actor.id, spin);
    spin.polls++;
    spin.looks.set(keyOf(step), looks);
    spin.mostLooks = Math.max(spin.mostLooks, looks);
    for (const { object } of step.touches) {
      if (!spin.watched.some((seen) => seen.object === object)) spin.watched.push({ object, write: false });
    }
  }

  /** A thread that starts a new frame is making progress, whatever it polls. */
  forget(actor: ActorId): void {
    this.spins.delete(actor);
  }
}
