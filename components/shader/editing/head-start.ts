// Lets the GPU build an edited shader while the browser and the editor are still taking the key in.
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';

/** The text is a guess, as the editor may yet close a bracket. A wrong one costs a build that is never drawn. */
export function headStart(anticipate: (text: string) => void): Extension {
  return EditorView.domEventObservers({
    beforeinput({ inputType, data }, { state }) {
      if (inputType !== 'insertText' || !data) return;
      const { from, to } = state.selection.main;
      anticipate(state.sliceDoc(0, from) + data + state.sliceDoc(to));
    },
  });
}
