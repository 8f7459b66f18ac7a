// A swatch before each colour literal, which opens the browser's picker.
import { Facet, type EditorState, type Extension } from '@codemirror/state';
import { Decoration, WidgetType, type EditorView } from '@codemirror/view';
import type { VNode } from 'preact';
import { detached } from '../../ui/detached';
import { colourOfHex, hexOfColour } from '../colour';
import { decorateFound, foundAt } from './finder';
import { asFloatLike, coloursIn, type ColourLiteral } from '../../../src/shader-tools/literals';

const linearColours = Facet.define<() => boolean, () => boolean>({ combine: ([linear]) => linear });

export function colourAtCaret(state: EditorState): ColourLiteral | undefined {
  return state.readOnly ? undefined : foundAt(state, state.selection.main.head, coloursIn);
}

export function hexOfLiteral(state: EditorState, { channels }: ColourLiteral): string {
  const values = channels.map(({ text }) => parseFloat(text));
  return hexOfColour(values, state.facet(linearColours)());
}

interface PickerProps {
  view: EditorView;
  value: string;
  /** Where the literal is at the moment of each change. */
  position(input: HTMLElement): number;
  tabindex?: number;
}

export function ColourPicker({ view, position, ...rest }: PickerProps): VNode {
  function write(input: HTMLInputElement): void {
    const { state } = view;
    const literal = foundAt(state, position(input), coloursIn);
    if (!literal) return;
    const values = colourOfHex(input.value, state.facet(linearColours)());
    const changes = literal.channels.map(({ from, to, text }, index) => ({
      from,
      to,
      insert: asFloatLike(text, values[index]),
    }));
    view.dispatch({ changes });
  }
  return (
    <input
      type="color"
      class="shader-swatch"
      aria-label="Pick this colour"
      onInput={(event) => write(event.currentTarget)}
      {...rest}
    />
  );
}

class Swatch extends WidgetType {
  constructor(readonly literal: ColourLiteral) {
    super();
  }

  toDOM(view: EditorView): HTMLElement {
    const value = hexOfLiteral(view.state, this.literal);
    // The bar under the editor has the same picker, for the keyboard.
    return detached(
      <ColourPicker view={view} value={value} position={(own) => view.posAtDOM(own)} tabindex={-1} />,
    );
  }

  /** A new element would close the picker. */
  override updateDOM(input: HTMLElement, view: EditorView): boolean {
    (input as HTMLInputElement).value = hexOfLiteral(view.state, this.literal);
    return true;
  }
}

export function colourPickers(linear: () => boolean): Extension {
  return [
    linearColours.of(linear),
    decorateFound(coloursIn, (literal) =>
      Decoration.widget({ widget: new Swatch(literal), side: 1 }).range(literal.from),
    ),
  ];
}
