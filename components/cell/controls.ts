// Sliders and their kin, as the cell file lists them.
import type { Control } from '../../src/cell/cell';
import type { InputValue } from '../../src/sandbox/protocol';
import { isOn, setOn, setText } from './dom';
import { hexOf, linearOf, positionOf, readingOf, valueAt, type Slider } from '../ui/format';
import type { LiveCell } from './live-cell';

type Show = (value: InputValue) => void;

export function bindSlider(control: Slider, input: HTMLInputElement, set: (value: number) => void): Show {
  input.addEventListener('input', () => set(valueAt(control, input.valueAsNumber)));
  return (value) => {
    const reading = readingOf(control, value as number);
    // Rounding must not pull the thumb back from under an arrow key.
    if (valueAt(control, input.valueAsNumber) !== value)
      input.valueAsNumber = positionOf(control, value as number);
    input.setAttribute('aria-valuetext', reading);
    setText(input.nextElementSibling!, reading);
  };
}

function bind(control: Control, element: HTMLInputElement, set: (value: InputValue) => void): Show {
  switch (control.kind) {
    case 'slider':
      return bindSlider(control, element, set);
    case 'toggle':
      element.addEventListener('click', () => set(Number(!isOn(element))));
      return (value) => setOn(element, Boolean(value));
    case 'color':
      element.addEventListener('input', () => set(linearOf(element.value)));
      return (value) => (element.value = hexOf(value as number[]));
    case 'choice': {
      const options = element.querySelectorAll('button');
      for (const option of options) option.addEventListener('click', () => set(Number(option.value)));
      return (value) =>
        options.forEach((option) =>
          option.setAttribute('aria-pressed', String(Number(option.value) === value)),
        );
    }
  }
}

export function bindControls(live: LiveCell): void {
  const parent = live.part('controls');
  for (const control of live.cell.controls) {
    const element = parent.querySelector<HTMLInputElement>(`[data-input="${CSS.escape(control.input)}"]`)!;
    const show = bind(control, element, (value) => live.setInputs({ [control.input]: value }));
    live.on('inputs', () => show(live.inputs[control.input]));
    show(live.inputs[control.input]);
  }
  for (const toggle of parent.querySelectorAll<HTMLElement>('[data-capability]')) {
    const name = toggle.dataset.capability as keyof LiveCell['capabilities'];
    toggle.addEventListener('click', () => {
      live.capabilities = { ...live.capabilities, [name]: !isOn(toggle) };
      live.emit('settings');
      void live.run();
    });
    live.on('settings', () => setOn(toggle, Boolean(live.capabilities[name])));
  }
}
