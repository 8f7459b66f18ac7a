// One file of a project against the starter's. A line's number opens a comment on it.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { gutterOf, linesAgainst } from '../../../src/course/file-changes';
import type { TaskScore } from '../../../src/course/grading/task-score';
import type { GradingSession } from '../../../src/teacher/session';
import { colouredLines } from '../../markdown/CodeBlock';
import { Button } from '../../ui/widgets';
import { CommentField } from './MarkFields';

interface Props {
  session: GradingSession;
  score: TaskScore;
  file: string;
  before?: string;
  text: string;
}

const PAGE_LINES = 20;

export function CommentedFile({ session, score, file, before, text }: Props): VNode {
  const lines = useMemo(() => linesAgainst(before, text), [before, text]);
  const coloured = useMemo(() => colouredLines(file, text, Boolean(score.task.exercise.cpp)), [file, text]);
  const comments = new Map(
    score.lineComments.flatMap((reading) =>
      reading.subject.place!.file === file ? [[reading.subject.place!.line, reading]] : [],
    ),
  );
  const view = useRef<HTMLDivElement>(null);
  /** The one number that Tab stops at. */
  const [current, setCurrent] = useState(() => lines.find(({ added }) => added)?.number ?? 1);
  const [asked, setAsked] = useState<{ line: number }>();
  const rowOf = (line: number): HTMLElement | null => view.current!.querySelector(`[data-line="${line}"]`);
  const focusLine = (line: number): void => rowOf(line)?.querySelector('button')!.focus();
  useLayoutEffect(() => {
    // The sheet opens after its contents are drawn.
    requestAnimationFrame(() =>
      view.current?.scrollTo(0, (rowOf(current)?.offsetTop ?? 0) - view.current.clientHeight / 4),
    );
  }, []);
  useLayoutEffect(() => asked && rowOf(asked.line)!.querySelector('textarea')!.focus(), [asked]);

  function move(event: KeyboardEvent): void {
    const steps = { ArrowUp: -1, ArrowDown: 1, PageUp: -PAGE_LINES, PageDown: PAGE_LINES };
    const step = { ...steps, Home: -Infinity, End: Infinity }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    focusLine(Math.min(Math.max(current + step, 1), lines.findLast(({ number }) => number)!.number!));
  }

  function comment(line: number): VNode | undefined {
    const subject = { ...score.comment.subject, place: { file, line } };
    const reading = comments.get(line) ?? { subject, standing: [], history: [] };
    if (!reading.value && asked?.line !== line) return undefined;
    // Leaving the field is what saves it.
    const leave = (): void => (focusLine(line), setAsked(undefined));
    const leaveByKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' && !(event.key === 'Enter' && (event.ctrlKey || event.metaKey))) return;
      event.preventDefault();
      leave();
    };
    function remove(): void {
      leave();
      if (session.inputs.value!.marks.read(subject).value) void session.decide({ subject, value: '' });
    }
    return (
      <div class="line-marking fields" onKeyDown={leaveByKey}>
        <CommentField session={session} reading={reading} label={`Comment on line ${line}`} />
        <Button class="quiet" aria-label={`Remove the comment on line ${line}`} onClick={remove}>
          Remove
        </Button>
      </div>
    );
  }

  return (
    <div ref={view} class="commented-file" role="group" aria-label={file}>
      {lines.map((line) => {
        const { number, added } = line;
        if (!number)
          return (
            <div class="removed">
              <span>{gutterOf(line)}</span>
              <del>{line.text}</del>
            </div>
          );
        return (
          <div key={number} class={added ? 'added' : undefined} data-line={number}>
            <button
              type="button"
              aria-label={`Line ${number}${added ? ', new' : ''}: comment`}
              tabIndex={number === current ? 0 : -1}
              onFocus={() => setCurrent(number)}
              onKeyDown={move}
              onClick={({ currentTarget }) => (currentTarget.focus(), setAsked({ line: number }))}
            >
              {gutterOf(line)}
            </button>
            <code>{coloured[number - 1]}</code>
            {comment(number)}
          </div>
        );
      })}
    </div>
  );
}
