// Runs inside the sandbox, as one script with the other files of this folder.
// Calls are written into an array of numbers and cross to the host many at a time. ../wire.ts reads them.

declare const setup: {
  tags: Record<
    'lowest' | 'number' | 'undefined' | 'null' | 'boolean' | 'text' | 'handle' | 'list' | 'struct' | 'bytes',
    number
  >;
  /** For each kind of object, its methods' numbers and modes. */
  calls: Record<string, Record<string, [number, 'buffered' | 'direct' | 'constant' | 'scheduled']>>;
  constants: Record<string, number>;
  maxBufferedCalls: number;
};

interface Handle {
  __handle: number;
  __kind: string;
  __named?: boolean;
}

const { tags } = setup;
const LOWEST_PLAIN_NUMBER = tags.lowest;
const MAX_DEPTH = 12;

let words = new Float64Array(4096);
let floats = new Float32Array(words.buffer);
let capacity = words.length;
let used = 0;
let bufferedCalls = 0;
/** Field names cross once, and by number after that. */
let keyNumbers = new Map<string, number>();
/** The reader's line that is running. */
let line = 0;

function grow(extra: number): void {
  const larger = new Float64Array(Math.ceil((used + extra) * 1.5));
  larger.set(words);
  words = larger;
  floats = new Float32Array(words.buffer);
  capacity = words.length;
}

function writeTag(tag: number, payload: number, room: number): void {
  if (used + room + 8 > capacity) grow(room + 8);
  words[used++] = tag;
  words[used++] = payload;
}

function writeText(text: string): void {
  writeTag(tags.text, text.length, text.length);
  for (let i = 0; i < text.length; i++) words[used++] = text.charCodeAt(i);
}

function writeBytes(view: ArrayBufferView): void {
  const length = Math.ceil(view.byteLength / 8);
  writeTag(tags.bytes, view.byteLength, length);
  if (view instanceof Float32Array) floats.set(view, used * 2);
  else
    new Uint8Array(words.buffer).set(new Uint8Array(view.buffer, view.byteOffset, view.byteLength), used * 8);
  used += length;
}

function writeValues(values: unknown[], depth: number): void {
  for (let i = 0, count = values.length; i < count; i++) {
    const value = values[i];
    if (typeof value === 'number' && value > LOWEST_PLAIN_NUMBER && used < capacity) words[used++] = value;
    else writeValue(value, depth);
  }
}

function writeObject(value: object, depth: number): void {
  if (depth > MAX_DEPTH) throw new TypeError('This argument is nested too deeply, or contains itself.');
  if ((value as Handle).__handle) return writeTag(tags.handle, (value as Handle).__handle, 0);
  if (ArrayBuffer.isView(value)) return writeBytes(value);
  if (value instanceof ArrayBuffer) return writeBytes(new Uint8Array(value));
  if (Array.isArray(value)) {
    writeTag(tags.list, value.length, 0);
    return writeValues(value, depth + 1);
  }
  const keys = Object.keys(value);
  writeTag(tags.struct, keys.length, 0);
  for (const key of keys) {
    writeValue(keyNumbers.get(key) ?? key, depth);
    if (!keyNumbers.has(key)) keyNumbers.set(key, keyNumbers.size);
    writeValue(value[key as keyof object], depth + 1);
  }
}

function writeValue(value: unknown, depth: number): void {
  if (value === null) writeTag(tags.null, 0, 0);
  else if (typeof value === 'object') writeObject(value, depth);
  else if (typeof value === 'number' || typeof value === 'bigint') writeTag(tags.number, Number(value), 0);
  else if (typeof value === 'boolean') writeTag(tags.boolean, Number(value), 0);
  else if (typeof value === 'string') writeText(value);
  else writeTag(tags.undefined, 0, 0);
}

/** Forgets the field names that the host never got. */
function keepKeys(count: number): void {
  if (count < keyNumbers.size) keyNumbers = new Map([...keyNumbers].slice(0, count));
}

function send(call: number, target: unknown, args: unknown[]): void {
  if (++bufferedCalls > setup.maxBufferedCalls) host.tooManyCalls();
  if (used + 4 > capacity) grow(4);
  const start = used;
  const knownKeys = keyNumbers.size;
  words[used++] = call;
  words[used++] = line;
  words[used++] = (target as Handle | undefined)?.__handle ?? 0;
  words[used++] = args.length;
  try {
    writeValues(args, 0);
  } catch (error) {
    // The host must never see half a call.
    used = start;
    keepKeys(knownKeys);
    throw error;
  }
}

function takeOutbox(): ArrayBuffer {
  const sent = words.buffer.slice(0, used * 8);
  used = 0;
  bufferedCalls = 0;
  return sent;
}

function resetOutbox(knownKeys: number): void {
  used = bufferedCalls = line = 0;
  keepKeys(knownKeys);
}
