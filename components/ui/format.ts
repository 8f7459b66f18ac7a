// How values read, in the page as it is built and as it runs.
import type { Control } from '../../src/cell/cell';
import { decodeSrgb, encodeSrgb } from '../../src/light/srgb';

export type Slider = Extract<Control, { kind: 'slider' }>;

export function positionOf({ log }: Pick<Slider, 'log'>, value: number): number {
  return log ? Math.log2(value) : value;
}

export function valueAt(
  { log, step, min, max }: Pick<Slider, 'log' | 'step' | 'min' | 'max'>,
  position: number,
): number {
  if (!log) return position;
  const value = step ? Math.round(2 ** position / step) * step : Number((2 ** position).toPrecision(3));
  return Math.min(max, Math.max(min, value));
}

export function readingOf({ unit = '' }: Pick<Slider, 'unit'>, value: number): string {
  const digits = Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  return value.toLocaleString('en', digits) + (/^\p{L}/u.test(unit) ? ` ${unit}` : unit);
}

export function hexOfEncoded(rgb: number[]): string {
  const bytes = rgb.map((value) => Math.round(255 * Math.min(1, Math.max(0, value))));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

export function encodedOf(hex: string): number[] {
  return [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16) / 255);
}

export function hexOf(linear: number[]): string {
  return hexOfEncoded(linear.map(encodeSrgb));
}

export function linearOf(hex: string): number[] {
  return encodedOf(hex).map(decodeSrgb);
}

/** Text in which backticks mark code. */
export function withCode<T>(text: string, code: (part: string) => T): (string | T)[] {
  return text.split('`').map((part, index) => (index % 2 ? code(part) : part));
}
