// The host's half of the traffic with the sandbox. guest/outbox.ts and guest/host-calls.ts are the other.
import type { ApiError, ApiObject, Call } from '../d3d12/host';
import type { Actor } from '../schedule/actor';
import type { Clock } from '../schedule/clock';
import { CALL_TYPES, type CallType } from './call-table';

/** A number above `lowest` stands for itself. Anything else is a tag below it, then a payload. */
export const TAGS = {
  lowest: -1e300,
  number: -2e300,
  undefined: -3e300,
  null: -4e300,
  boolean: -5e300,
  text: -6e300,
  handle: -7e300,
  list: -8e300,
  struct: -9e300,
  bytes: -10e300,
};

export interface GuestCall extends Call {
  type: CallType;
}

/** Reads the outboxes of one run, in order. */
export class OutboxReader {
  private words: Float64Array = new Float64Array();
  private at = 0;

  constructor(
    private readonly keys: string[],
    private readonly resolve: (handle: number) => ApiObject | undefined,
  ) {}

  read(outbox: Float64Array, thread: Actor): GuestCall[] {
    const calls: GuestCall[] = [];
    this.words = outbox;
    for (this.at = 0; this.at < outbox.length;) {
      const type = CALL_TYPES[outbox[this.at++]];
      const line = outbox[this.at++];
      const target = this.resolve(outbox[this.at++]);
      calls.push({ type, thread, line, target, method: type.method, args: this.list(outbox[this.at++]) });
    }
    return calls;
  }

  private list(length: number): unknown[] {
    const values: unknown[] = [];
    while (values.length < length && this.at < this.words.length) values.push(this.value());
    return values;
  }

  private struct(fields: number): object {
    const struct: Record<string, unknown> = {};
    for (let field = 0; field < fields; field++) {
      const sent = this.value();
      const key = typeof sent === 'number' ? this.keys[sent] : this.keys[this.keys.push(String(sent)) - 1];
      const value = this.value();
      if (key !== '__proto__') struct[key] = value;
    }
    return struct;
  }

  private value(): unknown {
    const { words } = this;
    const tag = words[this.at++];
    if (tag > TAGS.lowest) return tag;
    const payload = words[this.at++];
    const start = this.at;
    switch (tag) {
      case TAGS.bytes:
        this.at += Math.ceil(payload / 8);
        return new Uint8Array(words.buffer, start * 8, payload).slice();
      case TAGS.handle:
        return this.resolve(payload);
      case TAGS.list:
        return this.list(payload);
      case TAGS.struct:
        return this.struct(payload);
      case TAGS.text:
        this.at += payload;
        return words.subarray(start, this.at).reduce((text, code) => text + String.fromCharCode(code), '');
      case TAGS.boolean:
        return payload === 1;
      case TAGS.number:
        return payload;
      case TAGS.null:
        return null;
      default:
        return undefined;
    }
  }
}

export type Outcome = { value: unknown } | { error: ApiError };
export type Reply = undefined | number | string | [string, ...ArrayBuffer[]];

export function isApiObject(value: unknown): value is ApiObject {
  return typeof value === 'object' && value !== null && 'kind' in value && 'handle' in value;
}

/** `clock` is for race checks, and is left out while there is one thread. */
export function encodeReply(outcome: Outcome, clock?: Clock): Reply {
  if ('error' in outcome) {
    const { message, hresult, reported } = outcome.error;
    return JSON.stringify({ clock, error: { message, hresult, reported } });
  }
  const { value } = outcome;
  if (!clock && (value === undefined || typeof value === 'number')) return value;
  if (isApiObject(value)) return JSON.stringify({ clock, handle: value.handle, kind: value.kind });
  if (typeof value !== 'object') return JSON.stringify({ clock, value });
  const buffers: ArrayBuffer[] = [];
  const json = JSON.stringify({ clock, value }, (_, inner: unknown) => {
    if (isApiObject(inner)) return { $handle: inner.handle, kind: inner.kind };
    if (!ArrayBuffer.isView(inner)) return inner;
    const { buffer, byteOffset, byteLength } = inner;
    const index = buffers.push(buffer.slice(byteOffset, byteOffset + byteLength) as ArrayBuffer) - 1;
    return { $view: (inner as Uint8Array)[Symbol.toStringTag], index };
  });
  return buffers.length > 0 ? [json, ...buffers] : json;
}
