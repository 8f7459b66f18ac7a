import { CALLS } from '../d3d12/calls';
import type { CallMode } from '../d3d12/host';
import type { Handler } from './own-calls';

export interface CallType {
  kind: string;
  method: string;
  mode: CallMode;
  /** Answered by the sandbox and not by the D3D12 model. */
  own: boolean;
  /** For a call that only one language makes. A scheduled one describes its operation. */
  handler?: Handler;
}

const OWN_CALLS: Record<string, Record<string, CallMode>> = {
  globals: { running: 'scheduled', work: 'buffered', Sleep: 'scheduled', input: 'direct', asset: 'direct' },
  internal: {
    spawn: 'direct',
    create: 'direct',
    now: 'direct',
    rings: 'direct',
    formatNumber: 'direct',
    compareTexts: 'direct',
    name: 'buffered',
    backstage: 'buffered',
    log: 'buffered',
    output: 'buffered',
    fail: 'buffered',
    crash: 'buffered',
    access: 'scheduled',
    sleep: 'scheduled',
    wake: 'scheduled',
    end: 'scheduled',
  },
  Thread: { join: 'scheduled' },
  Mutex: { lock: 'scheduled', try_lock: 'scheduled', unlock: 'scheduled' },
  ConditionVariable: { notify_one: 'scheduled', notify_all: 'scheduled' },
  Atomic: {
    load: 'scheduled',
    store: 'scheduled',
    exchange: 'scheduled',
    fetch_add: 'scheduled',
    fetch_sub: 'scheduled',
    compare_exchange: 'scheduled',
  },
};

function listCalls(table: Record<string, Record<string, CallMode>>, own: boolean): CallType[] {
  return Object.entries(table).flatMap(([kind, methods]) =>
    Object.entries(methods).map(([method, mode]) => ({ kind, method, mode, own })),
  );
}

/** Every call that can leave the sandbox. Its index is its number on the wire. */
export const CALL_TYPES = [...listCalls(CALLS, false), ...listCalls(OWN_CALLS, true)];

export const CALL_NUMBERS: Record<string, Record<string, [number, CallMode]>> = Object.fromEntries(
  Object.keys({ ...CALLS, ...OWN_CALLS }).map((kind) => [kind, {}]),
);
CALL_TYPES.forEach(({ kind, method, mode }, number) => (CALL_NUMBERS[kind][method] = [number, mode]));

export const KIND_NUMBERS = Object.fromEntries(Object.keys(CALL_NUMBERS).map((kind, index) => [kind, index]));
