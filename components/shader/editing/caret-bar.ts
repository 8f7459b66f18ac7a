// The bar under an editor. It gives the keyboard and touch all that a mouse gets by hovering and dragging.
import type { EditorState, Extension } from '@codemirror/state';
import { showPanel, type EditorView, type Panel } from '@codemirror/view';
import { counted } from '../../../src/text/counted';
import type { SignatureHelp } from '../../../src/hlsl/service-types';
import { hover, signatureHelp } from '../../../src/hlsl/services';
import { button, el, fill } from '../../cell/dom';
import { PICTURE_FIRST_MS } from '../shaders';
import { colourAtCaret, colourPicker, hexOfLiteral } from './colours';
import type { TextOf } from './help';
import { drag, nudge, numberAtCaret } from './numbers';

const IDLE = matchMedia('(hover: hover)').matches
  ? 'Drag a number to change it. Put the caret on a name to see its type.'
  : 'Tap a number to change it, or a name for its type.';

function signature({ signatures, activeParameter }: SignatureHelp): (Node | string)[] {
  const { label, parameters } =
    signatures.find(({ parameters }) => parameters.length > activeParameter) ?? signatures[0];
  let [from, to] = [0, label.indexOf('(')];
  for (const parameter of parameters.slice(0, activeParameter + 1)) {
    from = label.indexOf(parameter, to);
    to = from + parameter.length;
  }
  const parts =
    activeParameter < parameters.length
      ? [label.slice(0, from), el('b', {}, label.slice(from, to)), label.slice(to)]
      : [label];
  const others = signatures.length > 1 ? ` and ${counted(signatures.length - 1, 'other form')}` : '';
  return [el('code', {}, ...parts), others];
}

/** A name's declaration if the reader has moved to it; while they type, the call around it comes first. */
function describe(state: EditorState, textOf: TextOf, typing: boolean): (Node | string)[] {
  const [text, { head }] = [textOf(state), state.selection.main];
  const [name, call] = [hover(text, head), signatureHelp(text, head)];
  if (call && (typing || !name)) return signature(call);
  return name ? [el('code', {}, name.code), ` ${name.info?.replaceAll('`', '') ?? ''}`] : [IDLE];
}

function numberTools(view: EditorView): HTMLElement {
  const quiet = { class: 'button quiet icon' };
  const grip = el('span', { class: 'shader-grip', title: 'Drag sideways', 'aria-hidden': 'true' });
  grip.addEventListener('pointerdown', (event) => {
    event.preventDefault();
    drag(view, numberAtCaret(view.state)!, event.clientX);
  });
  return el(
    'span',
    { class: 'shader-number-tools' },
    button('−', () => nudge(view, -1), { ...quiet, 'aria-label': 'Decrease the number', title: 'Alt+↓' }),
    grip,
    button('+', () => nudge(view, 1), { ...quiet, 'aria-label': 'Increase the number', title: 'Alt+↑' }),
  );
}

function createBar(view: EditorView, textOf: TextOf): Panel {
  const description = el('p', {}, IDLE);
  const number = numberTools(view);
  const colour = colourPicker(view, () => view.state.selection.main.head);
  let describing: ReturnType<typeof setTimeout> | undefined;
  number.hidden = colour.hidden = true;
  return {
    dom: el('div', { class: 'shader-caret-bar' }, description, colour, number),
    update({ state, docChanged, selectionSet }) {
      if (!docChanged && !selectionSet) return;
      const literal = colourAtCaret(state);
      if (literal) colour.value = hexOfLiteral(state, literal);
      colour.hidden = !literal;
      number.hidden = !numberAtCaret(state);
      clearTimeout(describing);
      const show = (): void => fill(description, ...describe(view.state, textOf, docChanged));
      describing = setTimeout(show, docChanged ? PICTURE_FIRST_MS : 0);
    },
  };
}

export function caretBar(textOf: TextOf): Extension {
  return showPanel.of((view) => createBar(view, textOf));
}
