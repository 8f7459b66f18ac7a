// Controls for annotated cbuffer members. While one moves, only the back end hears of it, so nothing is recompiled.
import { controlKey } from '../../src/hlsl/controlled';
import type { Control } from '../../src/hlsl/service-types';
import { bindSlider } from '../cell/controls';
import { el, fill, isOn, setOn } from '../cell/dom';
import { withControlValue } from './annotation';
import { colourOfHex, hexOfColour } from './colour';
import { distinct, type Shaders } from './shaders';

interface Field {
  element: HTMLElement;
  show(value: number[]): void;
}

/** `settled`: the reader has let go. */
type SetValue = (value: number[], settled: boolean) => void;

function slider({ name, min, max, step, value }: Control, set: SetValue): Field {
  const input = el('input', { type: 'range', min, max, step });
  const reading = el('span', { class: 'reading', 'aria-hidden': 'true' });
  const described = { kind: 'slider', input: name, label: name, min, max, value: value[0] } as const;
  const show = bindSlider(described, input, (number) => set([number], false));
  input.addEventListener('change', () => set([input.valueAsNumber], true));
  return {
    element: el('label', { class: 'cell-slider' }, el('span', {}, name), input, reading),
    show: ([number]) => show(number),
  };
}

function colour({ name }: Control, set: SetValue, linear: boolean): Field {
  const input = el('input', { type: 'color' });
  for (const type of ['input', 'change'])
    input.addEventListener(type, () => set(colourOfHex(input.value, linear), type === 'change'));
  return {
    element: el('label', { class: 'cell-field' }, el('span', {}, name), input),
    show: (value) => (input.value = hexOfColour(value, linear)),
  };
}

function toggle({ name }: Control, set: SetValue): Field {
  const element = el('button', { type: 'button', class: 'switch', role: 'switch' }, name);
  element.addEventListener('click', () => set([Number(!isOn(element))], true));
  return { element, show: ([on]) => setOn(element, Boolean(on)) };
}

const FIELDS = { slider, color: colour, toggle };

function shapeOf(controls: Control[]): string {
  return controls.map((one) => [controlKey(one), one.kind, one.min, one.max, one.step]).join();
}

export function bindSliders(shaders: Shaders): void {
  const { live } = shaders;
  const group = el('div', { class: 'shader-controls', role: 'group', 'aria-label': 'Shader controls' });
  /** Those that no annotation holds: in motion, or of a file that cannot be edited. */
  const unsaved = new Map<string, number[]>();
  let controls: Control[] = [];
  let fields: Field[] = [];

  function save(control: Control, value: number[]): boolean {
    for (const file of shaders.tabs) {
      const text = withControlValue(live.texts[file], control, value);
      if (text === undefined || live.host.options.readOnly?.includes(file)) continue;
      live.setTexts({ [file]: text }, { typed: true });
      return true;
    }
    return false;
  }

  function set(index: number, value: number[], settled: boolean): void {
    const control = controls[index];
    const key = controlKey(control);
    const whole = [...value, ...control.value.slice(value.length)];
    unsaved.set(key, whole);
    fields[index].show(whole);
    live.screen?.stream.controlValues.set(key, whole);
    if (settled && save(control, value)) unsaved.delete(key);
    live.setInputs({});
  }

  function update(): void {
    const { analyses } = shaders;
    // A half-typed line must not take the controls away.
    if (analyses.some(({ diagnostics }) => diagnostics.some(({ severity }) => severity === 'error'))) return;
    const before = controls;
    controls = distinct(
      analyses.flatMap((analysis) => analysis.controls),
      controlKey,
    );
    if (shapeOf(before) !== shapeOf(controls)) {
      fields = controls.map((control, index) =>
        FIELDS[control.kind](control, (value, settled) => set(index, value, settled), shaders.linearColours),
      );
      fill(group, ...fields.map(({ element }) => element));
      if (fields.length === 0) group.remove();
      else live.part('controls').append(group);
    }
    controls.forEach((control, index) =>
      fields[index].show(unsaved.get(controlKey(control)) ?? control.value),
    );
    if (!live.screen) return;
    // Until the edited shader runs, the old one must not fall back to the value in its own annotation.
    const values = controls.map((control) => [controlKey(control), control.value] as const);
    live.screen.stream.controlValues = new Map([...values, ...unsaved]);
  }

  shaders.onChange(update);
  live.on('screen', update);
  update();
}
