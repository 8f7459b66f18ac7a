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
  /** Work done besides the steps themselves, in steps. Infinite if no further run can be made. */
  readonly effort: number;
  /** The most frames that any thread has begun. */
  readonly framesBegun: number;
  /** It has been stopped for using too much memory. */
  readonly outOfMemory: boolean;
  standstill(kind: Standstill, waiting: Pending[]): void;
  /** If it is halted for an answer that can be had, gets that. */
  answer?(): Promise<void> | undefined;
  /** Called whenever an actor is found unable to move. */
  waiting?(pending: Pending): void;
  /** Called before each step, with the time at which it starts. */
  starting?(pending: Pending, start: number): void;
}

export function conflict(a: readonly Touch[], b: readonly Touch[]): boolean {
  for (const x of a) for (const y of b) if (x.object === y.object && (x.write || y.write)) return true;
  return false;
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
