import type { Touch } from './actor';
import type { ActorId } from './clock';
import { conflict, type Pending } from './world';

/** Polls in a row, with nobody else able to move, after which a spin-wait is judged endless. */
export const ENDLESS_POLLS = 1000;

interface Spin {
  polls: number;
  byLine: Map<number, number>;
  watched: Touch[];
}

/** Notices actors that keep looking at things which have not changed. */
export class Spins {
  private readonly spins = new Map<ActorId, Spin>();

  /** How often the actor has already made this poll and seen nothing new. */
  repeats({ actor, step }: Pending): number {
    return (step.poll && this.spins.get(actor.id)?.byLine.get(step.line)) || 0;
  }

  polls({ actor }: Pending): number {
    return this.spins.get(actor.id)?.polls ?? 0;
  }

  /** Everything that the actor's spin has looked at. */
  watched({ actor }: Pending): readonly Touch[] {
    return this.spins.get(actor.id)?.watched ?? [];
  }

  record({ actor, step }: Pending): void {
    if (step.local) return;
    if (!step.poll) {
      for (const [id, spin] of this.spins) {
        if (id === actor.id || conflict(spin.watched, step.touches)) this.spins.delete(id);
      }
      return;
    }
    const spin: Spin = this.spins.get(actor.id) ?? { polls: 0, byLine: new Map(), watched: [] };
    this.spins.set(actor.id, spin);
    spin.polls++;
    spin.byLine.set(step.line, (spin.byLine.get(step.line) ?? 0) + 1);
    for (const { object } of step.touches) {
      if (!spin.watched.some((seen) => seen.object === object)) spin.watched.push({ object, write: false });
    }
  }

  /** A thread that starts a new frame is making progress, whatever it polls. */
  forget(actor: ActorId): void {
    this.spins.delete(actor);
  }
}
