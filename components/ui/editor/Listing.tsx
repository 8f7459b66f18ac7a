// A file as the editor will show it, for a fraction of the editor's weight.
import './lines.css';
import type { ComponentChild, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { indentOf, jointsOf, type Annotations } from './annotations';
import { languageOf, nextToken, type Scan } from './tokens';

/** What the reader did with the listing while the editor was on its way. */
export interface Handover {
  moved: boolean;
  topLine: number;
  focused: boolean;
  click?: { x: number; y: number };
}

interface Props extends Annotations {
  file: string;
  text: string;
  cpp?: boolean;
  /** The line to show near the top, unless that would leave the later line `keep` out of sight. */
  first: number;
  keep?: number;
  onLeave(handover: Handover): void;
}

function coloured(text: string, file: string, cpp?: boolean): ComponentChild[][] {
  const [language, scan] = [languageOf(file, cpp), {} as Scan];
  return text.split('\n').map((line) => {
    const joints = jointsOf(line);
    const parts: ComponentChild[] = [];
    for (let from = line.search(/[^ ]|$/); from < line.length;) {
      const [length, style] = language ? nextToken(line.slice(from), scan, language) : [line.length];
      const cuts = joints.filter((joint) => from <= joint && joint < from + length).map((joint) => joint + 1);
      const pieces = [from, ...cuts]
        .flatMap((start, index) => [index > 0 && <wbr />, line.slice(start, cuts[index] ?? from + length)])
        .filter(Boolean);
      if (style) parts.push(<span class={`syntax-${style}`}>{pieces}</span>);
      // Neighbouring texts are one node in the built page, and hydrating must find them so.
      else
        for (const piece of pieces)
          parts.push(
            typeof piece === 'string' && typeof parts.at(-1) === 'string' ? parts.pop() + piece : piece,
          );
      from += length;
    }
    return parts;
  });
}

/** The style sheet shows the text, so that it is never copied, searched or taken for part of the program. */
export function RemovedLines({ lines }: { lines: string[] }): VNode {
  return (
    <div role="deletion">
      {lines.map((line) => (
        <div class="cm-removed" data-text={line} style={indentOf(line)} />
      ))}
    </div>
  );
}

export function Listing({
  file,
  text,
  cpp,
  first,
  keep,
  marks = [],
  diffs = [],
  pointers = [],
  onLeave,
}: Props): VNode {
  const scroller = useRef<HTMLDivElement>(null);
  const done = useRef<Pick<Handover, 'moved' | 'click'>>({ moved: false });
  const parts = useMemo(() => coloured(text, file, cpp), [text, file, cpp]);
  const texts = text.split('\n');
  const rows = (box: HTMLElement): HTMLElement[] =>
    [...box.getElementsByClassName('cm-line')] as HTMLElement[];

  useLayoutEffect(() => {
    const box = scroller.current!;
    // An observer reports once the page is laid out, and again when messages take their room.
    const observer = new ResizeObserver(() => {
      if (done.current.moved || box.clientHeight === 0) return;
      const lines = rows(box);
      const top = lines[first - 1] ?? lines.at(-1)!;
      const last = lines[(keep ?? first) - 1] ?? top;
      const margin = 2 * parseFloat(getComputedStyle(box).lineHeight);
      const below = (line: HTMLElement): number => line.offsetTop + line.offsetHeight - box.clientHeight;
      const height = Math.min(Math.max(top.offsetTop - margin, below(last) + margin), below(lines.at(-1)!));
      const start = lines.find((line) => line.offsetTop >= Math.min(height - 2, last.offsetTop))!;
      box.scrollTop = start === lines[0] ? 0 : start.offsetTop;
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, [first, keep]);

  useLayoutEffect(() => {
    const box = scroller.current!;
    return () => {
      const topLine =
        1 +
        Math.max(
          0,
          rows(box).findIndex((line) => line.offsetTop >= box.scrollTop - 2),
        );
      onLeave({ ...done.current, topLine, focused: box === document.activeElement });
    };
  }, []);

  const move = (): void => void (done.current.moved = true);
  return (
    <div
      ref={scroller}
      class="code-lines code-listing"
      role="group"
      aria-label={file}
      tabIndex={0}
      onWheel={move}
      onTouchMove={move}
      onFocus={move}
      onClick={({ clientX: x, clientY: y }) => (done.current.click = { x, y })}
    >
      {parts.flatMap((content, index) => {
        const number = index + 1;
        const removed = diffs.flatMap((diff) =>
          Math.min(diff.line, parts.length) === number ? diff.removed : [],
        );
        const severity = marks.find(({ line, column }) => line === number && !column)?.severity;
        const actors = pointers.find(({ line }) => line === number)?.label;
        const looks = [
          ...marks.filter(({ line }) => line === number).map(({ severity }) => `cm-${severity}-line`),
          diffs.some(({ line, added }) => line <= number && number < line + added) && 'cm-added',
          actors && 'cm-pointed',
        ];
        return [
          removed.length > 0 && <RemovedLines key={-number} lines={removed} />,
          <div
            key={number}
            class={['cm-line', ...looks].filter(Boolean).join(' ')}
            style={indentOf(texts[index])}
            data-actors={actors}
          >
            <i>{/^ */.exec(texts[index])![0]}</i>
            {severity ? <span class={`cm-lintRange cm-lintRange-${severity}`}>{content}</span> : content}
          </div>,
        ];
      })}
    </div>
  );
}
