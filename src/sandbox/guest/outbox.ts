// Calls are written into an array of numbers and cross to the host many at a time. ../wire.ts reads them.
import { Service, Slot, Tag } from '../mailbox';
import { concurrent, handOverAccesses, READ, touchAll } from './accesses';
import { services } from './given';
import { mailbox, share, type Handle } from './host';
import { copyInto, isArray, isView, keys, OwnMap } from './natives';

const MAX_DEPTH = 12;
const MAX_BUFFERED_CALLS = 100_000;

let words = share(Service.outbox, 4096);
let capacity = words.length;
let used = 0;
let bufferedCalls = 0;
/** Field names cross once, and by number after that. */
const keyNumbers = new OwnMap<string, number>();

function grow(extra: number): void {
  const larger = share(Service.outbox, Math.ceil((used + extra) * 1.5));
  copyInto.call(larger, words);
  words = larger;
  capacity = words.length;
}

function writeTag(tag: Tag, payload: number, room: number): void {
  if (used + room + 2 > capacity) grow(room + 2);
  words[used++] = tag;
  words[used++] = payload;
}

function writeText(text: string): void {
  writeTag(Tag.text, text.length, text.length);
  for (let i = 0; i < text.length; i++) words[used++] = text.charCodeAt(i);
}

function writeBytes({ buffer, byteOffset, byteLength }: ArrayBufferView): void {
  const length = Math.ceil(byteLength / 8);
  writeTag(Tag.bytes, byteLength, length);
  copyInto.call(new Uint8Array(words.buffer, used * 8), new Uint8Array(buffer, byteOffset, byteLength));
  used += length;
}

function writeValues(values: unknown[], depth: number): void {
  for (let i = 0, count = values.length; i < count; i++) {
    const value = values[i];
    if (typeof value === 'number' && value > Tag.lowest && used < capacity) words[used++] = value;
    else writeValue(value, depth);
  }
}

function writeStruct(struct: object, depth: number): void {
  const names = keys(struct);
  writeTag(Tag.struct, names.length, 0);
  for (let i = 0; i < names.length; i++) {
    const name = names[i];
    const number = keyNumbers.get(name);
    const value: unknown = struct[name as keyof object];
    if (number !== undefined && used < capacity) words[used++] = number;
    else writeValue(number ?? name, depth);
    if (number === undefined) keyNumbers.set(name, keyNumbers.size);
    if (typeof value === 'number' && value > Tag.lowest && used < capacity) words[used++] = value;
    else writeValue(value, depth + 1);
  }
}

function writeObject(value: object, depth: number): void {
  if ((value as Handle).__handle) return writeTag(Tag.handle, (value as Handle).__handle, 0);
  if (depth > MAX_DEPTH) throw new TypeError('This argument is nested too deeply, or contains itself.');
  if (concurrent) touchAll(READ, value);
  if (isArray(value)) {
    writeTag(Tag.list, value.length, 0);
    writeValues(value, depth + 1);
  } else if (isView(value)) writeBytes(value);
  else if (value instanceof ArrayBuffer) writeBytes(new Uint8Array(value));
  else writeStruct(value, depth);
}

function writeValue(value: unknown, depth: number): void {
  if (value === null) writeTag(Tag.null, 0, 0);
  else if (typeof value === 'object') writeObject(value, depth);
  else if (typeof value === 'number' || typeof value === 'bigint') writeTag(Tag.number, Number(value), 0);
  else if (typeof value === 'boolean') writeTag(Tag.boolean, Number(value), 0);
  else if (typeof value === 'string') writeText(value);
  else writeTag(Tag.undefined, 0, 0);
}

/** Forgets the field names that the host never got. */
function keepKeys(count: number): void {
  if (count < keyNumbers.size)
    keyNumbers.forEach((number, name) => number < count || keyNumbers.delete(name));
}

let writing = false;

export function send(call: number, target: unknown, args: unknown[]): void {
  if (writing) throw new TypeError('A getter among the arguments of a call may not make a call itself.');
  if (++bufferedCalls > MAX_BUFFERED_CALLS) services[Service.tooManyCalls]();
  if (used + 4 > capacity) grow(4);
  const start = used;
  const knownKeys = keyNumbers.size;
  words[start] = call;
  words[start + 1] = mailbox[Slot.site];
  words[start + 2] = (target as Handle | undefined)?.__handle ?? 0;
  words[start + 3] = args.length;
  used = start + 4;
  writing = true;
  try {
    writeValues(args, 0);
    writing = false;
  } catch (error) {
    // The host must never see half a call.
    writing = false;
    used = start;
    keepKeys(knownKeys);
    throw error;
  }
}

/** The host reads the outbox and the access log as soon as it has control. */
export function handOver(): void {
  mailbox[Slot.sent] = used;
  used = bufferedCalls = 0;
  handOverAccesses();
}
