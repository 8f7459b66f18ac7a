// An editor for a shader, a layout or a root signature, with the given files as further tabs.
import type { Exercise } from '../../../src/course/exercise/schema';
import { firstFailure } from '../../../src/course/judge/verdict';
import type { ShaderText } from '../../../src/hlsl/service-types';
import { button, el } from '../../cell/dom';
import { Editor, type Mark } from '../../ui/editor/editor';
import { givenFiles, type OpenArea } from './area';

const TYPING_PAUSE_MS = 400;

/** Gives the editor what help its language has, and returns how to find a text's errors. */
async function assist(editor: Editor, exercise: Exercise): Promise<(text: string) => Mark[]> {
  if (exercise.kind === 'root-signature') {
    const { parseRootSignature } = await import('../../../src/d3d12/root-signature');
    return (text) =>
      parseRootSignature(text).diagnostics.map((diagnostic) => ({ ...diagnostic, severity: 'error' }));
  }
  const [{ analyze }, { ANSWER_SHADER, shaderFiles }, { languageHelp }] = await Promise.all([
    import('../../../src/hlsl/services'),
    import('../../../src/course/exercise/programs'),
    import('../../shader/editing/help'),
  ]);
  const shaderOf = (text: string): ShaderText => ({
    file: ANSWER_SHADER,
    files: { ...shaderFiles(exercise), [ANSWER_SHADER]: text },
  });
  editor.extend(languageHelp(({ doc }) => shaderOf(doc.toString())));
  return (text) => analyze(shaderOf(text)).diagnostics.filter(({ file }) => file === ANSWER_SHADER);
}

export const open: OpenArea = (parent, { exercise, text, onChange, onCheck }) => {
  const answerFile = exercise.kind === 'root-signature' ? 'root signature' : 'answer.hlsl';
  const tabs = el('div', { class: 'file-tabs' });
  parent.append(tabs);
  let typing: ReturnType<typeof setTimeout>;
  const markErrors = (): void => {
    clearTimeout(typing);
    typing = setTimeout(async () => editor.mark((await errorsIn)(editor.text)), TYPING_PAUSE_MS);
  };
  const typed = (text: string): void => {
    onChange(text);
    markErrors();
  };
  const views = [[answerFile, text], ...givenFiles(exercise)].map(([file, text], index) => {
    const pane = el('div', { class: 'editor-pane' });
    const tab = button(file, () => show(index));
    tabs.append(tab);
    parent.append(pane);
    const editor = new Editor(pane, { file, text, readOnly: index > 0, onChange: typed, onRun: onCheck });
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
  const errorsIn = assist(editor, exercise);
  return {
    setText(text) {
      if (text === editor.text) return;
      editor.setText(text);
      markErrors();
    },
    showVerdict(verdict) {
      clearTimeout(typing);
      const { line, message = '' } = firstFailure(verdict) ?? {};
      editor.mark(line ? [{ line, message, severity: 'error' }] : []);
    },
  };
};
