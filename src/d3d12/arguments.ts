// Readers' arguments may be anything. Each reader here gives a value of the right type or throws an ApiError.
import { enumName, ENUMS, UINT_MAX, type EnumName } from './constants';
import { formatInfo, type FormatInfo } from './formats';
import { ApiError } from './host';

export type Struct = Record<string, unknown>;
export type Member<E extends EnumName> = keyof (typeof ENUMS)[E] & string;

function describe(value: unknown): string {
  if (typeof value === 'string') return `the text "${value.slice(0, 40)}"`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return 'an array';
  if (value instanceof Uint8Array) return 'a typed array';
  const { kind } = value as Struct;
  return typeof kind === 'string' ? `an ${kind}` : 'an object';
}

export function invalid(message: string): never {
  throw new ApiError(message, 'E_INVALIDARG');
}

export function wrong(name: string, expected: string, value: unknown): never {
  return invalid(`${name} must be ${expected}, and is ${describe(value)}.`);
}

export function notCovered(what: string): never {
  throw new ApiError(`${what} is part of D3D12, but this model does not cover it.`);
}

/** A size, an address or a fence value. */
export function whole(value: unknown, name: string): number {
  if (Number.isInteger(value) && (value as number) >= 0) return value as number;
  return wrong(name, 'a whole number, 0 or more', value);
}

/** Left out, it is zero. As in C++, -1 is UINT_MAX; and JavaScript's `|` makes the top bit a sign. */
export function uint(value: unknown, name: string): number {
  if (value === undefined) return 0;
  if (Number.isInteger(value) && (value as number) >= -(2 ** 31) && (value as number) <= UINT_MAX)
    return (value as number) >>> 0;
  return wrong(name, 'a whole number of 32 bits', value);
}

export function within(value: unknown, name: string, lowest: number, highest: number): number {
  const number = uint(value, name);
  return number >= lowest && number <= highest
    ? number
    : wrong(name, `from ${lowest} to ${highest}`, value ?? 0);
}

export function float(value: unknown, name: string): number {
  if (value === undefined) return 0;
  return Number.isFinite(value) ? (value as number) : wrong(name, 'a finite number', value);
}

export function text(value: unknown, name: string): string {
  return typeof value === 'string' ? value : wrong(name, 'text', value);
}

export function struct(value: unknown, name: string): Struct {
  const plain =
    typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
  return plain ? (value as Struct) : wrong(name, 'an object with its fields', value);
}

export function array(value: unknown, name: string, longest = 4096): unknown[] {
  return Array.isArray(value) && value.length <= longest
    ? value
    : wrong(name, `an array of up to ${longest}`, value);
}

export function color(value: unknown, name: string): [number, number, number, number] {
  const channels =
    value instanceof Uint8Array && value.length === 16 ? [...new Float32Array(value.buffer)] : value;
  if (!Array.isArray(channels) || channels.length !== 4) wrong(name, 'four numbers', value);
  return channels.map((channel) => float(channel, name)) as [number, number, number, number];
}

/** The member's name, without its prefix. */
export function member<E extends EnumName>(prefix: E, value: unknown, name: string): Member<E> {
  const found = enumName(prefix, uint(value, name));
  return (found as Member<E> | undefined) ?? wrong(name, `one of ${prefix}_…`, value ?? 0);
}

export function format(value: unknown, name: string): FormatInfo {
  return formatInfo(uint(value, name)) ?? wrong(name, 'a DXGI_FORMAT other than UNKNOWN', value ?? 0);
}

/** Asking a small typed array for its buffer is slow, and root constants come by the thousand. */
const scratch = new Float32Array(64);
const scratchBytes = new Uint8Array(scratch.buffer);

/** The bytes of a typed array, or of plain numbers as 32-bit floats. */
export function bytes(value: unknown, name: string): Uint8Array {
  if (value instanceof Uint8Array) return value;
  if (!Array.isArray(value) || value.some((item) => typeof item !== 'number'))
    wrong(name, 'a typed array or an array of numbers', value);
  if (value.length > scratch.length) return new Uint8Array(new Float32Array(value).buffer);
  scratch.set(value);
  return scratchBytes.slice(0, value.length * 4);
}
