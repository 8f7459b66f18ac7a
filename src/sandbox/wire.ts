// The host's half of the traffic with the sandbox. guest/outbox.ts and guest/host-calls.ts are the other.
import type { ApiError, ApiObject, Call } from '../d3d12/host';
import type { Actor } from '../schedule/actor';
import { KIND_NUMBERS, type CallType } from './call-table';
import { Reply, Tag } from './mailbox';
import type { Delivery, Realm } from './realm';

export interface GuestCall extends Call {
  type: CallType;
}

/** A place among the calls that holds an object of the run. */
type Holder = [within: object, key: string | number, handle: number];

/** An outbox as it was read. A search reads the same one in many runs, and nothing may change an argument. */
export interface Decoded {
  calls: GuestCall[];
  holders: Holder[];
  newKeys: string[];
}

/** Reads the outboxes of one run, in order. */
export class OutboxReader {
  private words: Float64Array = new Float64Array();
  private at = 0;
  /** The field names that have crossed, by number. */
  private readonly keys: string[];
  /** Set while what is read is to be remembered. */
  private holders?: Holder[];

  constructor(
    private readonly realm: Realm,
    private readonly resolve: (handle: number) => ApiObject | undefined,
  ) {
    this.keys = [...realm.keys];
  }

  read({ outbox, memo }: Delivery, thread: Actor): GuestCall[] {
    if (memo?.decoded) return this.readAgain(memo.decoded, thread);
    const knownKeys = this.keys.length;
    const holders = (this.holders = memo && []);
    const calls: GuestCall[] = [];
    this.words = outbox;
    for (this.at = 0; this.at < outbox.length;) {
      const answer = this.realm.answers[outbox[this.at]];
      const type = this.realm.types[outbox[this.at++]];
      const { line } = this.realm.site(outbox[this.at++]);
      const handle = outbox[this.at++];
      const args = this.list(outbox[this.at++]);
      const call = { type, thread, line, target: this.resolve(handle), method: type.method, answer, args };
      calls.push(call);
      if (handle) this.holders?.push([call, 'target', handle]);
    }
    if (memo && holders) memo.decoded = { calls: [...calls], holders, newKeys: this.keys.slice(knownKeys) };
    return calls;
  }

  private readAgain({ calls, holders, newKeys }: Decoded, thread: Actor): GuestCall[] {
    for (const key of newKeys) this.keys.push(key);
    for (const call of calls) call.thread = thread;
    for (const [within, key, handle] of holders)
      (within as Record<string, unknown>)[key] = this.resolve(handle);
    return [...calls];
  }

  /** The next value, which is to go into that place. */
  private valueFor(within: object, key: string | number): unknown {
    if (this.words[this.at] === Tag.handle) this.holders?.push([within, key, this.words[this.at + 1]]);
    return this.value();
  }

  private list(length: number): unknown[] {
    const values: unknown[] = [];
    while (values.length < length && this.at < this.words.length)
      values.push(this.valueFor(values, values.length));
    return values;
  }

  private text(length: number): string {
    let text = '';
    while (text.length < length) text += String.fromCharCode(this.words[this.at++]);
    return text;
  }

  private struct(fields: number): object {
    const struct: Record<string, unknown> = {};
    for (let field = 0; field < fields; field++) {
      const sent = this.value();
      const key = typeof sent === 'number' ? this.keys[sent] : this.keys[this.keys.push(String(sent)) - 1];
      if (key === '__proto__') this.value();
      else struct[key] = this.valueFor(struct, key);
    }
    return struct;
  }

  private value(): unknown {
    const { words } = this;
    const tag = words[this.at++];
    if (tag > Tag.lowest) return tag;
    const payload = words[this.at++];
    const start = this.at;
    switch (tag) {
      case Tag.bytes:
        this.at += Math.ceil(payload / 8);
        return new Uint8Array(words.buffer, words.byteOffset + start * 8, payload).slice();
      case Tag.handle:
        return this.resolve(payload);
      case Tag.list:
        return this.list(payload);
      case Tag.struct:
        return this.struct(payload);
      case Tag.text:
        return this.text(payload);
      case Tag.boolean:
        return payload === 1;
      case Tag.number:
        return payload;
      case Tag.null:
        return null;
      default:
        return undefined;
    }
  }
}

export type Outcome = { value: unknown } | { error: ApiError };

export function isApiObject(value: unknown): value is ApiObject {
  return typeof value === 'object' && value !== null && 'kind' in value && 'handle' in value;
}

/** What the program is told: the mailbox's words, and what does not fit there. */
export interface EncodedReply {
  reply: Reply;
  value: number;
  kind: number;
  concurrent: boolean;
  /** JSON, then the buffers that it refers to. */
  attachments?: [string, ...Uint8Array[]];
}

function attachmentsOf(outcome: Outcome): EncodedReply['attachments'] {
  if ('error' in outcome) {
    const { message, hresult, reported, uncovered } = outcome.error;
    return [JSON.stringify({ error: { message, hresult, reported, uncovered } })];
  }
  const buffers: Uint8Array[] = [];
  const json = JSON.stringify(outcome, (_, inner: unknown) => {
    if (isApiObject(inner)) return { $handle: inner.handle, index: KIND_NUMBERS[inner.kind] };
    if (!ArrayBuffer.isView(inner)) return inner;
    const index = buffers.push(new Uint8Array(inner.buffer, inner.byteOffset, inner.byteLength));
    return { $view: (inner as Uint8Array)[Symbol.toStringTag], index };
  });
  return [json, ...buffers];
}

export function encodeReply(outcome: Outcome, concurrent: boolean): EncodedReply {
  const value = 'error' in outcome ? outcome : outcome.value;
  const encoded: EncodedReply = {
    reply: Reply.nothing,
    value: 0,
    kind: 0,
    concurrent,
    attachments: undefined,
  };
  if (typeof value === 'number' || typeof value === 'boolean') {
    encoded.reply = typeof value === 'number' ? Reply.number : Reply.boolean;
    encoded.value = Number(value);
  } else if (isApiObject(value)) {
    encoded.reply = Reply.handle;
    encoded.value = value.handle;
    encoded.kind = KIND_NUMBERS[value.kind];
  } else if (value !== undefined) {
    encoded.reply = Reply.json;
    encoded.attachments = attachmentsOf(outcome);
  }
  return encoded;
}

function sameAttachment(one: string | Uint8Array, other: string | Uint8Array): boolean {
  if (typeof one === 'string' || typeof other === 'string') return one === other;
  const isSameView = one.buffer === other.buffer && one.byteOffset === other.byteOffset;
  return one.length === other.length && (isSameView || one.every((byte, index) => byte === other[index]));
}

export function sameReply(one: EncodedReply, other: EncodedReply): boolean {
  return (
    one.reply === other.reply &&
    one.value === other.value &&
    one.kind === other.kind &&
    one.concurrent === other.concurrent &&
    (one.attachments?.every((each, index) => sameAttachment(each, other.attachments![index])) ?? true)
  );
}
