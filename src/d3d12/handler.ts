// How the model answers one call. A handler takes the object that was called, then the reader's arguments.
import type { Operation } from './host';

type Answer<Result> = (target: never, ...args: unknown[]) => Result;

export type Handler =
  | { mode: 'buffered' | 'direct' | 'constant'; run: Answer<unknown> }
  | { mode: 'scheduled'; begin: Answer<() => Operation>; cost?: number };

export type Handlers = Record<string, Handler>;

export const buffered = (run: Answer<void>): Handler => ({ mode: 'buffered', run });
export const direct = (run: Answer<unknown>): Handler => ({ mode: 'direct', run });
export const constant = (run: Answer<number>): Handler => ({ mode: 'constant', run });
export const scheduled = (begin: Answer<() => Operation>, cost?: number): Handler => ({
  mode: 'scheduled',
  begin,
  cost,
});
