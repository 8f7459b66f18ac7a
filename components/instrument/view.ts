// A figure as a function from its controls to a drawing: the default export of a chapter's `figures/NAME.tsx`.
import type { VNode } from 'preact';
import type { Evaluate } from '../../src/light/reference';
import type { Slider } from '../ui/format';

export type Values = Record<string, number>;

type Scale = Pick<Slider, 'label' | 'min' | 'max' | 'step' | 'unit' | 'hue'>;

/** With `options`, the value is an index. */
export type Control = { name: string; value: number } & (Scale | { label: string; options: string[] });

export interface Tools {
  /** The BRDF of the cell that the figure follows, or else the book's. */
  evaluate: Evaluate;
  /** Moves a control, for a drawing that can be dragged. */
  set(name: string, value: number): void;
}

export interface View {
  controls: Control[];
  /** What it throws is shown under the last drawing. */
  draw(values: Values, tools: Tools): VNode | Promise<VNode>;
}
