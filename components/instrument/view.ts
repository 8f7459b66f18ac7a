// A figure as a function from its controls to a drawing: the default export of a chapter's `figures/NAME.tsx`.
import type { VNode } from 'preact';
import type { Evaluate } from '../../src/light/reference';
import type { Slider } from '../ui/format';

export type Values = Record<string, number>;

export interface Scale extends Pick<Slider, 'label' | 'min' | 'max' | 'step' | 'unit' | 'hue' | 'log'> {
  /** Adds a button that plays from end to end in this time. */
  seconds?: number;
  /** Adds buttons for one step back and on. */
  steps?: boolean;
}

/** With `options`, the value is an index. With neither those nor a range, it is a switch's 0 or 1. */
export type Control = { name: string; value: number } & (Scale | { label: string; options?: string[] });

/** A slider of whole numbers, with buttons for one step back and on. */
export function stepper(name: string, label: string, [min, max]: [number, number], value: number): Control {
  return { name, label, min, max, step: 1, steps: true, value };
}

export interface Tools<Measured> {
  /** What `NAME.model.ts`, beside the figure, gave in the build. */
  measured: Measured;
  /** The BRDF of the cell that the figure follows, or else the book's. */
  evaluate: Evaluate;
  /** Moves a control, for a drawing that can be dragged. The value is held to the control's range and step. */
  set(name: string, value: number): void;
}

export interface View<Measured = unknown> {
  controls: Control[];
  /** What it throws is shown under the last drawing. */
  draw(values: Values, tools: Tools<Measured>): VNode | Promise<VNode>;
}
