// The shapes that the views are drawn with.
import { cloneElement, type JSX } from 'preact';

export type Shape = JSX.Element;

export interface Size {
  width: number;
  height: number;
}

/** The mean width of a label's letters. */
const LETTER = 6.2;
const HUES = 8;
/** The width of a view on A4 or Letter. */
export const PAPER_WIDTH = 610;

/** Where the names end and the picture starts, alike in every view. */
export function marginOf({ width }: Size): number {
  return width < 520 ? 70 : 122;
}

export function hueOf(frame: number): number {
  return frame > 0 ? ((Math.ceil(frame) - 1) % HUES) + 1 : HUES;
}

export function round(value: number): number {
  return Math.round(value * 10) / 10;
}

export function box(style: string, x: number, y: number, width: number, height: number, hue?: number): Shape {
  const size = { width: round(Math.max(0, width)), height: round(Math.max(0, height)) };
  return (
    <rect class={style} x={round(x)} y={round(y)} {...size} rx={Math.min(3, height / 4)} data-hue={hue} />
  );
}

export function label(style: string, x: number, y: number, text: string, hue?: number): Shape {
  return (
    <text class={style} x={round(x)} y={round(y)} data-hue={hue}>
      {text}
    </text>
  );
}

export function path(style: string, ...steps: (string | number)[]): Shape {
  return (
    <path class={style} d={steps.map((step) => (typeof step === 'number' ? round(step) : step)).join(' ')} />
  );
}

/** Shapes that a term in the prose lights up. */
export function part(name: string, ...shapes: Shape[]): Shape {
  return shapes.length === 1 ? (
    cloneElement(shapes[0], { 'data-part': name })
  ) : (
    <g data-part={name}>{shapes}</g>
  );
}

/** The first of these texts that fits. */
export function fitting(width: number, ...texts: string[]): string | undefined {
  return texts.find((text) => text.length * LETTER + 8 <= width);
}

export function shortened(text: string, width: number): string {
  const letters = Math.max(2, Math.floor(width / LETTER));
  if (text.length <= letters) return text;
  // What tells `allocators[0]` from `allocators[1]` is at the end.
  const tail = Math.min(3, letters - 2);
  return `${text.slice(0, letters - tail - 1)}…${text.slice(text.length - tail)}`;
}
