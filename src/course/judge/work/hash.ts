// A quick 53-bit hash of plain data. Students' copies hold its values, so it must never change.

type KeyOf<Union> = Union extends unknown ? keyof Union : never;

const float = new Float64Array(1);
const halves = new Int32Array(float.buffer);
/** Field names and enumerations, which recur in every command. */
const words = new Map<string, number>();
const MOST_WORDS = 4096;

let [low, high] = [0, 0];

function begin(seed: number): void {
  low = 0x243f6a88 ^ seed;
  high = 0x13198a2e + seed;
}

function stir(word: number): void {
  low = Math.imul(low ^ word, 0x9e3779b1);
  low ^= low >>> 15;
  high = Math.imul(high + low, 0x85ebca77);
  high ^= high >>> 13;
}

function stirNumber(value: number): void {
  float[0] = value + 0;
  stir(halves[0]);
  stir(halves[1]);
}

function end(): number {
  stir(high);
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

export function mix(first: number, second: number): number {
  begin(1);
  stirNumber(first);
  stirNumber(second);
  return end();
}

/** Joins hashes in no order. */
export function add(first: number, second: number): number {
  const room = 2 ** 53 - second;
  return first >= room ? first - room : first + second;
}

/** Zeros at the end do not count: a buffer may be bound with any amount of unwritten padding. */
export function hashBytes(bytes: Uint8Array): number {
  let length = bytes.length;
  while (length > 0 && bytes[length - 1] === 0) length--;
  begin(2);
  for (let at = 0; at < length; at += 4)
    stir(bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24));
  return end();
}

function hashWord(word: string): number {
  let known = words.get(word);
  if (known === undefined) {
    known = mix(3, hashBytes(new TextEncoder().encode(word)));
    if (words.size < MOST_WORDS) words.set(word, known);
  }
  return known;
}

/** Fields count in no order, and one that is undefined not at all. `skipped` are the value's own that do not count. */
export function hash<Value>(value: Value, skipped?: readonly KeyOf<Value>[]): number {
  if (typeof value === 'number') return value;
  if (typeof value !== 'object' || value === null) return hashWord(String(value));
  if (value instanceof Uint8Array) return hashBytes(value);
  let result = 0;
  if (Array.isArray(value)) {
    for (const item of value) result = mix(result, hash(item));
    return result;
  }
  for (const key in value) {
    if (value[key] !== undefined && !skipped?.includes(key as never))
      result = add(result, mix(hashWord(key), hash(value[key])));
  }
  return result;
}

/** As a students' copy holds it. */
export function nameOf(digest: number): string {
  return digest.toString(36).slice(-8);
}
