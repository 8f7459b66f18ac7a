import { Spins } from './spins';
import { pendingSteps, perform, startTime, type Pending, type World } from './world';

/** A spinning thread looks less and less often, down to this many virtual milliseconds apart. */
const SLOWEST_POLL = 0.1;

/** Runs a world in virtual time: whoever is ready first moves. */
export class VirtualTime {
  now = 0;
  private readonly spins = new Spins();

  constructor(
    private readonly world: World,
    /** Queues finish all they can before any thread moves, so that nothing overlaps. */
    private readonly serial = false,
  ) {}

  /** Takes steps that start by `until` while `more` allows. False once nobody can move. */
  advance(until: number, more: (taken: Pending) => boolean): boolean {
    let pending = pendingSteps(this.world);
    let stale = false;
    while (!this.world.halted) {
      const option = this.earliest(pending);
      if (!option && stale) {
        pending = pendingSteps(this.world);
        stale = false;
        continue;
      }
      if (!option) {
        if (pending.length > 0) this.world.standstill('deadlock', pending);
        return false;
      }
      if (option.step.poll && this.onlySpinning(pending)) {
        this.world.standstill('endless poll', pending);
        return false;
      }
      if (startTime(option, this.now) > until) {
        this.now = until;
        return true;
      }
      this.take(option);
      if (!more(option)) return true;
      // After a local step the others' steps still stand, which matters at thousands of records a frame.
      const next = option.step.local && option.actor.next();
      // A new wait must be noted at once, or the timeline would show it starting late.
      stale = Boolean(next && !next.blocked);
      if (next && stale) option.step = next;
      else pending = pendingSteps(this.world);
    }
    return true;
  }

  /** Lets the queues reach `time` in the middle of a thread's step, so that they never read its future. */
  catchUpQueues(time: number): void {
    while (!this.world.halted) {
      const queues = this.world.cast.actors.filter(({ kind }) => kind === 'queue');
      const option = this.earliest(
        queues.flatMap((actor) => {
          const step = actor.next();
          return step ? [{ actor, step }] : [];
        }),
      );
      if (!option || startTime(option, this.now) >= time) return;
      this.take(option);
    }
  }

  private take(option: Pending): void {
    const { actor } = option;
    const { frame } = actor;
    const backOff = Math.min(this.spins.repeats(option) * 0.002, SLOWEST_POLL);
    this.spins.record(option);
    this.now = startTime(option, this.now);
    perform(this.world, option, this.now);
    if (this.serial) this.now = actor.time;
    actor.time += backOff;
    if (actor.frame !== frame) this.spins.forget(actor.id);
  }

  private earliest(pending: Pending[]): Pending | undefined {
    let best: Pending | undefined;
    for (const option of pending) {
      if (option.step.blocked) continue;
      if (this.serial && option.actor.kind === 'queue') return option;
      if (!best || startTime(option, 0) < startTime(best, 0)) best = option;
    }
    return best;
  }

  private onlySpinning(pending: Pending[]): boolean {
    return pending.every((option) => option.step.blocked || this.spins.isEndless(option));
  }
}
