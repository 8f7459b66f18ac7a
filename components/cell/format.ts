// How values read, in the page as it is built and as it runs.
import type { Control } from '../../src/book/cell';

export type Slider = Extract<Control, { kind: 'slider' }>;

export const GPU_SPEED: Slider = {
  kind: 'slider',
  input: 'gpuSpeed',
  label: 'GPU speed',
  min: 0.25,
  max: 8,
  log: true,
  unit: '×',
  value: 1,
};

export function positionOf({ log }: Slider, value: number): number {
  return log ? Math.log2(value) : value;
}

export function valueAt({ log, step, min, max }: Slider, position: number): number {
  if (!log) return position;
  const value = step ? Math.round(2 ** position / step) * step : Number((2 ** position).toPrecision(3));
  return Math.min(max, Math.max(min, value));
}

export function readingOf({ unit = '' }: Slider, value: number): string {
  const digits = Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  return value.toLocaleString('en', digits) + (/^\p{L}/u.test(unit) ? ` ${unit}` : unit);
}

export function hexOf(linear: number[]): string {
  const encode = (c: number): number => (c <= 0.0031308 ? 12.92 * c : 1.055 * c ** (1 / 2.4) - 0.055);
  const bytes = linear.map((c) => Math.round(255 * encode(Math.min(1, Math.max(0, c)))));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

export function linearOf(hex: string): number[] {
  const decode = (c: number): number => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
  return [1, 3, 5].map((index) => decode(parseInt(hex.slice(index, index + 2), 16) / 255));
}

/** Text in which backticks mark code. */
export function withCode<T>(text: string, code: (part: string) => T): (string | T)[] {
  return text.split('`').map((part, index) => (index % 2 ? code(part) : part));
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
