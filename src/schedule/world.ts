import type { Actor, Cast, Step, Touch } from './actor';

export interface Pending {
  actor: Actor;
  step: Step;
}

/** Why a run that has not finished never will. */
export type Standstill = 'deadlock' | 'endless poll' | 'too long';

/** One run of a program, as a scheduler sees it. */
export interface World {
  readonly cast: Cast;
  /** No step may be taken: the run has failed for good, or awaits an answer from outside. */
  readonly halted: boolean;
  /** One key for each distinct failure so far, in order. */
  readonly failures: readonly string[];
  /** Work done besides the steps themselves, in steps. Counts against a search's budget. */
  readonly effort: number;
  standstill(kind: Standstill, waiting: Pending[]): void;
  /** Called whenever an actor is found unable to move. */
  waiting?(pending: Pending): void;
  /** Called before each step, with the time at which it starts. */
  starting?(pending: Pending, start: number): void;
}

export function conflict(a: readonly Touch[], b: readonly Touch[]): boolean {
  return a.some((x) => b.some((y) => x.object === y.object && (x.write || y.write)));
}

export function startTime({ actor, step }: Pending, now: number): number {
  return Math.max(actor.time, step.notBefore ?? 0, now);
}

export function perform(world: World, pending: Pending, start: number): void {
  world.starting?.(pending, start);
  pending.actor.time = start;
  pending.step.run();
}

export function pendingSteps(world: World): Pending[] {
  const pending: Pending[] = [];
  for (const actor of world.cast.actors) {
    const step = actor.next();
    if (!step) continue;
    pending.push({ actor, step });
    if (step.blocked) world.waiting?.({ actor, step });
  }
  return pending;
}
