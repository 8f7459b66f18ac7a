// An editor for a shader, a layout or a root signature, with the given files as further tabs.
import { firstFailure } from '../../../src/course/judge/verdict';
import { button, el } from '../../cell/dom';
import { Editor } from '../../cell/editor/editor';
import { givenFiles, type OpenArea } from './area';

export const open: OpenArea = (parent, { exercise, text, onChange, onCheck }) => {
  const answerFile = exercise.kind === 'root-signature' ? 'root signature' : 'answer.hlsl';
  const tabs = el('div', { class: 'file-tabs' });
  parent.append(tabs);
  const views = [[answerFile, text], ...givenFiles(exercise)].map(([file, text], index) => {
    const pane = el('div', { class: 'editor-pane' });
    const tab = button(file, () => show(index));
    tabs.append(tab);
    parent.append(pane);
    const editor = new Editor(pane, { file, text, readOnly: index > 0, onChange, onRun: onCheck });
    return { tab, pane, editor };
  });

  function show(chosen: number): void {
    views.forEach(({ tab, pane }, index) => {
      tab.ariaPressed = String(index === chosen);
      pane.hidden = index !== chosen;
    });
  }

  show(0);
  const [{ editor }] = views;
  return {
    setText(text) {
      if (text !== editor.text) editor.setText(text);
    },
    showVerdict(verdict) {
      const { line, message = '' } = firstFailure(verdict) ?? {};
      editor.mark(line ? [{ line, message, severity: 'error' }] : []);
    },
  };
};
