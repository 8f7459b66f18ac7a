// An atomic's value is in the program's memory, where the operation is made. This follows it, to tell a spin from a change.
import type { Operation } from '../../d3d12/host';
import { Handover, Primitive } from '../primitives';
import type { ProgramThread } from '../thread';

/** In the order of the runtime's enumeration. */
const UPDATES: ((old: bigint, first: bigint, second: bigint) => bigint | undefined)[] = [
  () => undefined,
  (_, value) => value,
  (_, value) => value,
  (old, amount) => old + amount,
  (old, amount) => old - amount,
  (old, bits) => old & bits,
  (old, bits) => old | bits,
  (old, bits) => old ^ bits,
  (old, expected, desired) => (old === expected ? desired : undefined),
];
const STORE = 1;
/** C++'s memory orders are relaxed, consume, acquire, release, acq_rel and seq_cst. */
const acquires = (order: number): boolean => order !== 0 && order !== 3;
const releases = (order: number): boolean => order >= 3;

/** What a thread's fences act on: the atomics that it has read without acquiring, and whether its stores release. */
const fencing = new WeakMap<ProgramThread, { read: Set<Handover>; releasing: boolean }>();
const fencingOf = (thread: ProgramThread): { read: Set<Handover>; releasing: boolean } =>
  fencing.get(thread) ?? fencing.set(thread, { read: new Set(), releasing: false }).get(thread)!;

export function fence(thread: ProgramThread, order: number): void {
  const state = fencingOf(thread);
  if (acquires(order)) for (const handover of state.read) handover.acquire(thread);
  state.releasing ||= releases(order);
}

export class AtomicInMemory extends Primitive {
  readonly kind = 'Atomic';
  value = 0n;
  private readonly handover = new Handover();

  describe(thread: ProgramThread, _: string, args: unknown[]): Operation {
    const [operation, order, bits] = args as number[];
    const { value: old, handover } = this;
    const result = UPDATES[operation](old, BigInt(args[3] as string), BigInt(args[4] as string));
    const stored = result === undefined ? old : BigInt.asIntN(bits, result);
    const isSpin = operation !== STORE && stored === old;
    return {
      label: isSpin ? `reads ${old} from ${this}` : `sets ${this} to ${stored}`,
      touches: [{ object: this.handle, write: !isSpin }],
      poll: isSpin,
      run: () => {
        if (operation !== STORE && acquires(order)) handover.acquire(thread);
        else if (operation !== STORE) fencingOf(thread).read.add(handover);
        if (result !== undefined && (releases(order) || fencingOf(thread).releasing))
          handover.release(thread);
        this.value = stored;
      },
    };
  }
}
