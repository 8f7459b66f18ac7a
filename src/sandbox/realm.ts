// A program as the sandbox runs it, whatever its language.
import type { Answer } from '../d3d12/calls';
import type { Finding } from '../findings/finding';
import type { CallType } from './call-table';
import type { Site } from './transform/rewriter';
import type { Decoded, EncodedReply } from './wire';

/** What the program has handed over: its calls, and before them its accesses. Neither outlasts the next call. */
export interface Delivery {
  outbox: Float64Array;
  accesses: Float64Array;
  /** Set if this very delivery may come again, in a later run. */
  memo?: { decoded?: Decoded };
}

/** Makes calls for which the thread is not suspended, and answers the last. */
export type OnFlush = (delivery: Delivery) => EncodedReply;

/** A program as a run sees it. */
export interface Guest {
  readonly realm: Realm;
  /** Runs a thread, or a `Command`, up to its next scheduled call. */
  enter(thread: number, reply: EncodedReply, onFlush: OnFlush): Delivery;
}

/** It is compiled once, and can be run from the start many times. */
export interface Realm<Snapshot = unknown> extends Guest {
  /** Both by the call's number. */
  readonly types: CallType[];
  readonly answers: (Answer | undefined)[];
  /** The field names that cross as numbers from the start. */
  readonly keys: string[];
  /** Those that the program may name and the model's core lacks. */
  readonly constants: Record<string, number>;
  /** A fault in its text that does not keep it from starting. */
  readonly misfit?: Finding;
  /** How much it may compute, and how much it has, in steps of a search's budget. */
  readonly allowance: { beginFrame(): void; readonly steps: number };
  /** A limit has stopped it in the middle of its work, and it cannot run again. */
  readonly spent: boolean;
  /** Where the running thread is. */
  readonly line: number;
  readonly snapshotBytes: number;
  /** The memory that a search may fill with snapshots. */
  readonly snapshotRoom: number;
  site(number: number): Site;
  /** The finding as a reader should see it, with each line in its own file. */
  locate<F extends Finding>(finding: F): F;
  /** Between two calls. It may reuse the memory of `spare`. */
  snapshot(spare?: Snapshot): Snapshot;
  restore(snapshot: Snapshot): void;
  dispose(): void;
}
