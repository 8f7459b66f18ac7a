// The values of annotated cbuffer members. While a control moves only the back end hears of it, so nothing is recompiled.
import { computed, signal } from '@preact/signals';
import { controlKey } from '../hlsl/controlled';
import type { Control } from '../hlsl/service-types';
import { withControlValue } from './annotation';
import { distinct, hasErrors, type Shaders } from './shaders';

interface Held {
  value: number[];
  /** Set once the value is in the text: the controls that were read from before then. */
  outdates?: Control[];
}

export class ControlValues {
  /** A half-typed line must not take the controls away. */
  readonly controls = computed((): Control[] => {
    const analyses = this.shaders.analyses.value;
    if (!analyses.some(hasErrors))
      this.lastRead = distinct(
        analyses.flatMap(({ controls }) => controls),
        controlKey,
      );
    return this.lastRead;
  });
  /** By `controlKey`. It has every control, or an old shader would fall back to its own annotation until the new one ran. */
  readonly values = computed(() => {
    const controls = this.controls.value;
    const entries = controls.map((control) => {
      const { value, outdates = controls } = this.held.value.get(controlKey(control)) ?? (control as Held);
      return [controlKey(control), outdates === controls ? value : control.value] as const;
    });
    return new Map(entries);
  });
  /** Those that no annotation was read to hold: in motion, just saved, or of a file that cannot be edited. */
  private readonly held = signal(new Map<string, Held>());
  private lastRead: Control[] = [];

  constructor(
    private readonly shaders: Shaders,
    private readonly readOnly: string[] = [],
  ) {}

  move(control: Control, value: number[]): void {
    this.hold(control, { value: [...value, ...control.value.slice(value.length)] });
  }

  /** The reader has let go, so the value goes into the annotation. */
  release(control: Control, value: number[]): void {
    const { store, tabs } = this.shaders;
    this.move(control, value);
    for (const file of tabs.filter((tab) => !this.readOnly.includes(tab))) {
      const text = withControlValue(store.texts[file], control, value);
      if (text === undefined) continue;
      this.hold(control, {
        value: this.values.value.get(controlKey(control))!,
        outdates: this.controls.value,
      });
      return store.change({ texts: { [file]: text } }, { typed: true });
    }
  }

  private hold(control: Control, held: Held): void {
    this.held.value = new Map(this.held.value).set(controlKey(control), held);
  }
}
