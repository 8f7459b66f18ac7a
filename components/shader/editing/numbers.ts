// Numbers that move: by a drag, by Alt with an arrow key, or from the bar under the editor.
import { Prec, Transaction, type EditorState } from '@codemirror/state';
import { Decoration, EditorView, keymap } from '@codemirror/view';
import { decorateFound, foundAt } from './finder';
import { numbersIn, stepped, type Literal } from '../../../src/shader-tools/literals';

const PIXELS_A_STEP = { whole: 12, fraction: 3 };
const FAST = 10;

export function numberAtCaret(state: EditorState): Literal | undefined {
  return state.readOnly ? undefined : foundAt(state, state.selection.main.head, numbersIn);
}

/** Gives the function that moves `literal` so many steps from where it began. All of it is undone at once. */
function mover(view: EditorView, literal: Literal): (steps: number) => void {
  const { from } = literal;
  const annotations = Transaction.time.of(Date.now());
  // `a-1` must not become `a--1`.
  const afterMinus = view.state.sliceDoc(from - 1, from) === '-';
  let { text } = literal;
  return (steps) => {
    const number = steps === 0 ? literal.text : stepped(literal.text, steps);
    const insert = afterMinus && number.startsWith('-') ? ` ${number}` : number;
    const to = from + text.length;
    if (insert === text || view.state.sliceDoc(from, to) !== text) return;
    view.dispatch({
      changes: { from, to, insert },
      selection: { anchor: from + insert.length },
      annotations,
    });
    text = insert;
  };
}

export function nudge(view: EditorView, steps: number): boolean {
  const literal = numberAtCaret(view.state);
  if (literal) mover(view, literal)(steps);
  return Boolean(literal);
}

/** Moves a number with the pointer until it is lifted. */
export function drag(view: EditorView, literal: Literal, startX: number): void {
  const move = mover(view, literal);
  const pixels = literal.text.includes('.') ? PIXELS_A_STEP.fraction : PIXELS_A_STEP.whole;
  const lifted = new AbortController();
  const { signal } = lifted;
  addEventListener(
    'pointermove',
    ({ clientX, shiftKey }) => move(Math.trunc((clientX - startX) / pixels) * (shiftKey ? FAST : 1)),
    { signal },
  );
  for (const type of ['pointerup', 'pointercancel']) addEventListener(type, () => lifted.abort(), { signal });
}

function grab(event: MouseEvent, view: EditorView): boolean {
  const { button, detail, shiftKey, target, clientX } = event;
  if (button !== 0 || detail > 1 || shiftKey || !(target as Element).closest('.cm-draggable')) return false;
  const anchor = view.posAtCoords(event, false);
  const literal = foundAt(view.state, anchor, numbersIn);
  if (!literal) return false;
  view.focus();
  view.dispatch({ selection: { anchor } });
  // A tap's mouse events come after the finger has gone.
  if (event.buttons > 0 && matchMedia('(hover: hover)').matches) drag(view, literal, clientX);
  return true;
}

const draggable = Decoration.mark({ class: 'cm-draggable' });

export const draggableNumbers = [
  decorateFound(numbersIn, ({ from, to }) => draggable.range(from, to)),
  EditorView.domEventHandlers({ mousedown: grab }),
  Prec.high(
    keymap.of([
      { key: 'Alt-ArrowUp', run: (view) => nudge(view, 1), shift: (view) => nudge(view, FAST) },
      { key: 'Alt-ArrowDown', run: (view) => nudge(view, -1), shift: (view) => nudge(view, -FAST) },
    ]),
  ),
];
