// Tab indents only once the reader has begun to work in the editor. On the way through a page it passes by.
import { closeCompletion, currentCompletions } from '@codemirror/autocomplete';
import { indentLess, indentMore } from '@codemirror/commands';
import { Prec, StateEffect, StateField, type Extension, type StateCommand } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';

const letGo = StateEffect.define();

const working = StateField.define<boolean>({
  create: () => false,
  update(was, transaction) {
    if (transaction.startState.readOnly || transaction.effects.some((effect) => effect.is(letGo)))
      return false;
    return was || ['input', 'delete', 'select.pointer'].some((event) => transaction.isUserEvent(event));
  },
  provide: (field) =>
    EditorView.editorAttributes.from(field, (on): Record<string, string> =>
      on ? { 'data-holds-tab': '' } : {},
    ),
});

const whileWorking =
  (command: StateCommand): StateCommand =>
  (target) =>
    target.state.field(working) && command(target);

/** It leaves the key to others, such as a lecture. So must completions that the reader cannot see. */
function escape(view: EditorView): boolean {
  view.dispatch({ effects: letGo.of(null) });
  if (currentCompletions(view.state).length === 0) closeCompletion(view);
  return false;
}

export const tabKey: Extension = [
  working,
  EditorView.focusChangeEffect.of((_, focusing) => (focusing ? null : letGo.of(null))),
  keymap.of([{ key: 'Tab', run: whileWorking(indentMore), shift: whileWorking(indentLess) }]),
  Prec.highest(keymap.of([{ key: 'Escape', run: escape }])),
];
