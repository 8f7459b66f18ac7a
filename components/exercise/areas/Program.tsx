import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { allPassed } from '../../../src/course/judge/verdict';
import type { CellHandle } from '../../cell/ScratchCell';
import { pageJudge } from '../judge';
import type { AreaProps } from './area';
import { ExerciseCell, showFailure } from './ExerciseCell';

export default function Program({ exercise, text, verdict, onChange }: AreaProps): VNode {
  const [cell, setCell] = useState<CellHandle>();
  const typed = useRef<string>(undefined);
  const ran = useRef(text);
  const played = useRef<typeof verdict>(undefined);
  // The cell runs what is typed in it by itself, but not a text from the history or another tab.
  useEffect(() => {
    if (text !== typed.current && text !== ran.current) void cell?.run();
    ran.current = text;
  }, [text]);
  useEffect(() => {
    // Undoing an edit brings the verdict back, and must not move the editor.
    if (!cell || !verdict || verdict === played.current) return;
    played.current = verdict;
    void (allPassed(verdict) ? cell.run() : showFailure(cell, exercise, verdict));
  }, [cell, verdict]);

  function type(answer: string): void {
    if (answer === text) return;
    // While the student types, the judge starts and runs the reference, so that the first check is as quick as the rest.
    if (typed.current === undefined) void pageJudge.judge(exercise, exercise.solution ?? exercise.starter);
    onChange((typed.current = answer));
  }
  return <ExerciseCell exercise={exercise} answer={text} onChange={type} onReady={setCell} />;
}
