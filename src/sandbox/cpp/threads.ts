// A C++ program's locks, condition variables and atomics. Each is made at its first use: a lock by its number, an atomic by its address.
import { ApiError, type CallMode, type Operation } from '../../d3d12/host';
import { mayTimeOut } from '../../schedule/timeouts';
import type { Handler } from '../own-calls';
import { ConditionVariable, Handover, Mutex, type Primitive } from '../primitives';
import type { Run } from '../run';
import type { ProgramThread } from '../thread';
import { AtomicInMemory, fence } from './atomics';

/** In the order of the runtime's enumeration. */
const LOCK_CALLS = ['lock', 'try_lock', 'unlock', 'lock_shared', 'try_lock_shared', 'unlock_shared'];

/** Win32's slim lock, which readers may share. */
class SharedMutex extends Mutex {
  private readonly readers = new Set<ProgramThread>();
  private readonly read = new Handover();

  override describe(thread: ProgramThread, method: string): Operation {
    const { readers } = this;
    const touches = [{ object: this.handle, write: true }];
    if (method === 'unlock_shared') {
      const run = (): void => {
        if (!readers.delete(thread)) throw new ApiError(`${thread.name} unlocks ${this} without holding it.`);
        this.read.release(thread);
      };
      return { label: `stops sharing ${this}`, touches, run };
    }
    const plain = super.describe(thread, method.replace('_shared', ''));
    if (method === 'unlock' || plain.poll) return plain;
    if (method.endsWith('_shared')) {
      const run = (): boolean => (this.handover.acquire(thread), readers.add(thread), true);
      return { ...plain, label: `shares ${this}`, run };
    }
    if (readers.size === 0) return { ...plain, run: () => (this.read.acquire(thread), plain.run()) };
    const reason = `${this}, which is shared`;
    return method === 'lock'
      ? { ...plain, blocked: { reason, on: [...readers].map(({ id }) => id) } }
      : {
          label: `finds ${this} locked`,
          touches: [{ object: this.handle, write: false }],
          poll: true,
          run: () => false,
        };
  }
}

class TimedVariable extends ConditionVariable {
  describeWake(thread: ProgramThread, deadline: number): Operation {
    const { sleepers, handle: object } = this;
    if (!sleepers.includes(thread))
      return { label: `wakes from ${this}`, touches: [{ object, write: false }], run: () => true };
    return {
      label: `waits on ${this} until the time is up`,
      touches: [{ object, write: true }],
      poll: true,
      notBefore: deadline,
      run: () => (sleepers.splice(sleepers.indexOf(thread), 1), false),
    };
  }
}

const known = new WeakMap<Run, Map<unknown, Primitive | Handover>>();

function objectAt<T extends Primitive | Handover>(
  run: Run,
  address: unknown,
  Kind: new (handle: number) => T,
  name?: unknown,
): T {
  const objects = known.get(run) ?? known.set(run, new Map()).get(run)!;
  const found = objects.get(address);
  if (found instanceof Kind) return found;
  const made = Object.assign(new Kind(run.cast.newObject()), { name });
  objects.set(address, made);
  return made;
}

/** A call's operation is described many times, and only the first is at the time of the call. */
const begun = new WeakMap<ProgramThread, { call: unknown; time: number }>();

function isFirstLook(thread: ProgramThread, call: unknown): boolean {
  if (begun.get(thread)?.call === call) return false;
  begun.set(thread, { call, time: thread.time });
  return true;
}

export const SYNCHRONISING: Record<string, [CallMode, Handler]> = {
  lockAt: [
    'scheduled',
    (run, thread, { args: [at, name, call] }) =>
      objectAt(run, at, SharedMutex, name).describe(thread, LOCK_CALLS[Number(call)]),
  ],
  sleepAt: [
    'scheduled',
    (run, thread, { args: [at, name, lock, call] }): Operation => {
      const unlock = objectAt(run, lock, SharedMutex).describe(thread, LOCK_CALLS[Number(call)]);
      return objectAt(run, at, TimedVariable, name).describeSleep(thread, unlock);
    },
  ],
  wakeAt: [
    'scheduled',
    (run, thread, call) => {
      const [at, milliseconds] = call.args as number[];
      const variable = objectAt(run, at, TimedVariable);
      isFirstLook(thread, call);
      const endless = variable.describe(thread, 'wake', []);
      const isTimed =
        milliseconds >= 0 && (run.timed || !endless.blocked || mayTimeOut(run.cast, milliseconds));
      return isTimed ? variable.describeWake(thread, begun.get(thread)!.time + milliseconds) : endless;
    },
  ],
  notifyAt: [
    'scheduled',
    (run, thread, { args: [at, name, all] }) =>
      objectAt(run, at, TimedVariable, name).describe(thread, all ? 'notify_all' : 'notify_one', []),
  ],
  atomicAt: [
    'scheduled',
    (run, thread, call) => {
      const [at, name, old, ...rest] = call.args;
      const atomic = objectAt(run, at, AtomicInMemory);
      if (isFirstLook(thread, call)) Object.assign(atomic, { name, value: BigInt(old as string) });
      return atomic.describe(thread, '', rest);
    },
  ],
  fence: ['direct', (_, thread, { args: [order] }) => fence(thread, Number(order))],
  orderAt: [
    'direct',
    (run, thread, { args: [at, acquires, releases] }) => {
      // Negative, since an atomic may have the same address.
      const handover = objectAt(run, -Number(at), Handover);
      if (acquires) handover.acquire(thread);
      if (releases) handover.release(thread);
    },
  ],
};
