// An editor for a shader, a layout or a root signature, with the given files as further tabs.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Exercise } from '../../../src/course/exercise/schema';
import { firstFailure } from '../../../src/course/judge/verdict';
import type { ShaderText } from '../../../src/hlsl/service-types';
import type { Mark } from '../../../src/text/mark';
import CodeEditor, { type Editor } from '../../ui/CodeEditor';
import { Button } from '../../ui/widgets';
import { LoadFailure } from '../../ui/lazy';
import { givenFiles, type AreaProps } from './area';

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

export default function Code({ exercise, text, verdict, onChange, onCheck }: AreaProps): VNode {
  const files = [
    [exercise.kind === 'root-signature' ? 'root signature' : 'answer.hlsl', text],
    ...givenFiles(exercise),
  ];
  const [chosen, choose] = useState(0);
  const [editor, setEditor] = useState<Editor>();
  const [marks, setMarks] = useState<Mark[]>([]);
  const [help, setHelp] = useState<{ errorsIn?: Awaited<ReturnType<typeof assist>> }>();
  const errorsIn = help?.errorsIn;
  async function fetchHelp(): Promise<boolean> {
    const errorsIn = await assist(editor!, exercise).catch(() => undefined);
    setHelp({ errorsIn });
    return Boolean(errorsIn);
  }
  useEffect(() => void (editor && fetchHelp()), [editor]);
  useEffect(() => {
    const { line, message = '' } = (verdict && firstFailure(verdict)) ?? {};
    if (verdict) return setMarks(line ? [{ line, message, severity: 'error' }] : []);
    // A starter may be unfinished on purpose.
    const pause = setTimeout(
      () => setMarks(errorsIn && text !== exercise.starter ? errorsIn(text) : []),
      TYPING_PAUSE_MS,
    );
    return () => clearTimeout(pause);
  }, [text, verdict, errorsIn]);
  return (
    <>
      {help && !errorsIn && <LoadFailure attempt={fetchHelp} />}
      <div class="file-tabs">
        {files.map(([file], index) => (
          <Button aria-pressed={index === chosen} onClick={() => choose(index)}>
            {file}
          </Button>
        ))}
      </div>
      {files.map(([file, text], index) => (
        <div class="editor-pane" hidden={index !== chosen}>
          <CodeEditor
            file={file}
            text={text}
            onRun={onCheck}
            {...(index === 0 ? { marks, onChange, onReady: setEditor } : { readOnly: true })}
          />
        </div>
      ))}
    </>
  );
}
