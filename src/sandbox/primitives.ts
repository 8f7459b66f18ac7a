// What threads synchronise with: std::mutex, std::condition_variable and std::atomic.
import { ApiError, type ApiObject, type Operation } from '../d3d12/host';
import type { Touch } from '../schedule/actor';
import { joined, type Clock } from '../schedule/clock';
import type { ProgramThread } from './thread';

/** Carries happens-before, and the frame being worked on, from one thread to another. */
export class Handover {
  private clock: Clock = [];
  private frame = 0;
  time = 0;

  release(thread: ProgramThread): void {
    this.clock = joined(this.clock, thread.publish());
    this.frame = thread.frame;
    this.time = thread.time;
  }

  acquire(thread: ProgramThread): void {
    thread.acquire(this.clock);
    // A worker with no frame loop of its own works on the frame of whoever gave it the job.
    if (thread.turns === 0) thread.frame = Math.max(thread.frame, this.frame);
  }
}

export abstract class Primitive implements ApiObject {
  abstract readonly kind: string;
  name?: string;

  constructor(readonly handle: number) {}

  abstract describe(thread: ProgramThread, method: string, args: unknown[]): Operation;

  toString(): string {
    return this.name ?? `the ${this.kind}`;
  }
}

export class Mutex extends Primitive {
  readonly kind = 'Mutex';
  private owner?: ProgramThread;
  protected readonly handover = new Handover();

  describe(thread: ProgramThread, method: string): Operation {
    const { owner } = this;
    const touch: Touch = { object: this.handle, write: true, level: owner ? 0 : 1 };
    if (method === 'unlock')
      return { label: `unlocks ${this}`, touches: [touch], run: () => this.unlock(thread) };
    if (method === 'try_lock') {
      if (!owner) return { label: `locks ${this}`, touches: [touch], run: () => (this.lock(thread), true) };
      return {
        label: `finds ${this} locked`,
        touches: [{ ...touch, write: false }],
        poll: true,
        run: () => false,
      };
    }
    return {
      label: `locks ${this}`,
      touches: [{ ...touch, needs: 1 }],
      blocked: owner && { reason: `${this}, which ${owner.name} holds`, on: [owner.id] },
      run: () => this.lock(thread),
    };
  }

  private lock(thread: ProgramThread): void {
    this.owner = thread;
    this.handover.acquire(thread);
  }

  private unlock(thread: ProgramThread): void {
    if (this.owner !== thread) throw new ApiError(`${thread.name} unlocks ${this} without holding it.`);
    this.owner = undefined;
    this.handover.release(thread);
  }
}

/** It orders nothing by itself: the mutex that is taken again after a wait does. There are no spurious wake-ups. */
export class ConditionVariable extends Primitive {
  readonly kind = 'ConditionVariable';
  protected readonly sleepers: ProgramThread[] = [];

  describe(thread: ProgramThread, method: string, [, mutex]: unknown[]): Operation {
    const { sleepers } = this;
    const touches = [{ object: this.handle, write: true }];
    if (method === 'sleep') {
      if (!(mutex instanceof Mutex)) throw new ApiError('wait needs the Mutex that this thread holds.');
      return this.describeSleep(thread, mutex.describe(thread, 'unlock'));
    }
    if (method === 'wake') {
      const blocked = sleepers.includes(thread) ? { reason: `${this} to be notified`, on: [] } : undefined;
      // Waking changes nothing, so there is no order to choose.
      return { label: `wakes from ${this}`, touches: [], local: true, blocked, run: () => undefined };
    }
    const count = method === 'notify_one' ? 1 : Infinity;
    return { label: `notifies ${this}`, touches, run: () => void sleepers.splice(0, count) };
  }

  describeSleep(thread: ProgramThread, unlock: Operation): Operation {
    const run = (): void => void (unlock.run(), this.sleepers.push(thread));
    return {
      label: `waits on ${this}`,
      touches: [{ object: this.handle, write: true }, ...unlock.touches],
      run,
    };
  }
}

const ATOMIC_UPDATES: Record<string, (old: number, first: number, second: number) => number | undefined> = {
  load: () => undefined,
  store: (_, value) => value,
  exchange: (_, value) => value,
  fetch_add: (old, amount) => old + amount,
  fetch_sub: (old, amount) => old - amount,
  compare_exchange: (old, expected, desired) => (old === expected ? desired : undefined),
};

/** Sequentially consistent, as C++'s are by default. */
export class Atomic extends Primitive {
  readonly kind = 'Atomic';
  value = 0;
  private readonly handover = new Handover();

  describe(thread: ProgramThread, method: string, args: unknown[]): Operation {
    const old = this.value;
    const stored = ATOMIC_UPDATES[method](old, Number(args[0]), Number(args[1]));
    if (Number.isNaN(stored)) throw new ApiError(`${method} needs a number.`);
    const isSpin = stored === undefined || (method === 'exchange' && stored === old);
    return {
      label: stored === undefined ? `reads ${old} from ${this}` : `sets ${this} to ${stored}`,
      touches: [{ object: this.handle, write: !isSpin }],
      poll: isSpin,
      run: () => {
        if (method !== 'store') this.handover.acquire(thread);
        if (stored !== undefined) this.handover.release(thread);
        this.value = stored ?? old;
        if (method === 'compare_exchange') return stored !== undefined;
        return method === 'store' ? undefined : old;
      },
    };
  }
}
