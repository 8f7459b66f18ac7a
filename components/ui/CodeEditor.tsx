// A file in CodeMirror. Importing this loads the editor, so a page that can do without it at first wraps it in `lazy`.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Annotations } from './editor/annotations';
import { Editor, type EditorOptions } from './editor/editor';

export type { Editor };

export interface CodeEditorProps extends EditorOptions, Annotations {
  class?: string;
  /** Gives the editor once it exists, to scroll or extend it. */
  onReady?(editor: Editor): void;
}

export default function CodeEditor(props: CodeEditorProps): VNode {
  const { file, text, cpp, owner, readOnly, marks, diffs, pointers } = props;
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>(undefined);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const created = (editor.current = new Editor(parent.current!, {
      ...{ file, text, cpp, owner, readOnly },
      others: () => latest.current.others?.() ?? [],
      onChange: (typed) => latest.current.onChange?.(typed),
      onRun: () => latest.current.onRun?.(),
    }));
    latest.current.onReady?.(created);
    return () => created.destroy();
  }, [file, cpp, readOnly]);
  useLayoutEffect(() => editor.current!.setText(text, owner));
  useLayoutEffect(() => marks && editor.current!.mark(marks), [file, cpp, readOnly, JSON.stringify(marks)]);
  useLayoutEffect(
    () => diffs && editor.current!.showDiffs(diffs),
    [file, cpp, readOnly, JSON.stringify(diffs)],
  );
  useLayoutEffect(
    () => pointers && editor.current!.point(pointers),
    [file, cpp, readOnly, JSON.stringify(pointers)],
  );
  return <div ref={parent} class={props.class} />;
}
