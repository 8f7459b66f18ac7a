// The labelled controls that the parameter list is made of. `owner` tells apart those with one label.
import { UINT_MAX } from '../../src/d3d12/constants';
import { el } from '../cell/dom';

function labelled(owner: string, label: string, control: HTMLElement): HTMLElement {
  control.setAttribute('aria-label', `${label} of ${owner}`);
  return el('label', {}, el('span', {}, label), control);
}

export function choice<Value extends string | number>(
  owner: string,
  label: string,
  options: [Value, string][],
  value: Value,
  set: (value: Value) => void,
): HTMLElement {
  // A value that was typed as text may be one that the list does not offer.
  const all: [Value, string][] = options.some(([option]) => option === value)
    ? options
    : [...options, [value, 'Other']];
  const select = el(
    'select',
    {},
    ...all.map(([option, name]) => el('option', { selected: option === value }, name)),
  );
  select.addEventListener('change', () => set(all[select.selectedIndex][0]));
  return labelled(owner, label, select);
}

/** With `blank`, an empty field shows that word and stands for UINT_MAX. */
export function wholeNumber(
  owner: string,
  label: string,
  value: number,
  set: (value: number) => void,
  blank?: string,
): HTMLElement {
  const field = el('input', { type: 'number', min: 0, max: UINT_MAX, required: !blank, placeholder: blank });
  const show = (): void => void (field.value = blank && value === UINT_MAX ? '' : String(value));
  field.addEventListener('input', () => {
    if (field.validity.valid) set((value = field.value === '' ? UINT_MAX : field.valueAsNumber));
  });
  field.addEventListener('blur', show);
  show();
  return labelled(owner, label, field);
}
