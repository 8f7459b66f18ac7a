// Between a cell's whole state and the little of it that differs from the stock cell.
import { defaultInputs, type Cell, type CellState, type Inputs, type Texts } from './cell';
import { misusesOn, textsWith } from './misuse';

/** The entries of `values` that are not as in `base`. */
export function changesFrom<T>(base: Record<string, T>, values: Record<string, T>): Record<string, T> {
  return Object.fromEntries(
    Object.entries(values).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(base[name])),
  );
}

/** Switches are named and not spelt out, which keeps a link short enough for a QR code. */
export function stateOfTexts(cell: Cell, texts: Texts): CellState {
  const misuses = misusesOn(cell, texts).map(({ id }) => id);
  return { misuses, texts: changesFrom(textsWith(cell, misuses), texts) };
}

/** A text as an editor holds it. */
export function cleanText(text: string): string {
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

export function textsOfState(cell: Cell, { misuses, texts = {} }: CellState): Texts {
  const entries = Object.entries(textsWith(cell, misuses));
  return Object.fromEntries(entries.map(([name, text]) => [name, cleanText(texts[name] ?? text)]));
}

/** A link is a stranger's, so its inputs are held to what the controls can give. */
export function inputsOfState(cell: Cell, { inputs = {} }: CellState): Inputs {
  const defaults = defaultInputs(cell);
  const usable = Object.entries(inputs).filter(([name, value]) => {
    const control = cell.controls.find(({ input }) => input === name);
    if (control?.kind === 'slider')
      return typeof value === 'number' && control.min <= value && value <= control.max;
    if (control?.kind === 'choice') return control.options.some((option) => option.value === value);
    const shape = (input: unknown): number => (Array.isArray(input) ? input.length : -1);
    return name !== 'size' && (!Object.hasOwn(defaults, name) || shape(value) === shape(defaults[name]));
  });
  return Object.fromEntries(usable);
}
