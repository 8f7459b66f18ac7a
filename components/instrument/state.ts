// An instrument's controls, and the drawing that follows them.
import { signal, type Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { evaluateReference, type Evaluate } from '../../src/light/reference';
import type { Scale, Values, View } from './view';

/** One record, so that a caption is always about the drawing that it stands under. */
interface Shown {
  drawing?: VNode;
  fromCell: boolean;
  /** Why the drawing is an earlier one. */
  fault?: string;
}

/** Plain data, which travels in the page. */
export interface Given {
  /** Where controls start, if not where the view says. */
  start?: Values;
  measured?: unknown;
}

function heldTo({ min, max, step }: Scale, wanted: number): number {
  const value = step ? Number((min + Math.round((wanted - min) / step) * step).toFixed(6)) : wanted;
  return Math.min(Math.max(value, min), max);
}

export class InstrumentState {
  readonly values: Signal<Values>;
  readonly shown = signal<Shown>({ fromCell: false });
  private cellsBrdf?: Evaluate;
  private last = Promise.resolve();
  private queued = false;

  constructor(
    readonly view: View,
    private readonly given: Given = {},
  ) {
    const values = Object.fromEntries(view.controls.map(({ name, value }) => [name, value]));
    this.values = signal({ ...values, ...given.start });
  }

  readonly set = (name: string, wanted: number): Promise<void> => {
    const control = this.view.controls.find((each) => each.name === name)!;
    const value = 'min' in control ? heldTo(control, wanted) : wanted;
    this.values.value = { ...this.values.peek(), [name]: value };
    return this.redraw();
  };

  /** Undefined goes back to the book's. */
  follow(brdf: Evaluate | undefined): Promise<void> {
    this.cellsBrdf = brdf;
    return this.redraw();
  }

  /** Draws one at a time. Calls made meanwhile become one further drawing. */
  redraw(): Promise<void> {
    if (!this.queued) this.last = this.last.then(() => this.draw());
    this.queued = true;
    return this.last;
  }

  private async draw(): Promise<void> {
    this.queued = false;
    const { cellsBrdf, set } = this;
    try {
      const drawing = await this.view.draw(this.values.value, {
        measured: this.given.measured,
        evaluate: cellsBrdf ?? evaluateReference,
        set,
      });
      this.shown.value = { drawing, fromCell: Boolean(cellsBrdf) };
    } catch (error) {
      this.shown.value = { ...this.shown.value, fault: (error as Error).message };
    }
  }
}
