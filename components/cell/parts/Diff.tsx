// A misuse's edit as a few marked lines, for where no editor shows it.
import type { VNode } from 'preact';
import type { Cell, Misuse, Texts } from '../../../src/cell/cell';
import { diffsIn } from '../../../src/cell/misuse';

type Line = [mark: string | number, text: string];

const DIFF_LINES = 10;

export function MarkedLines({ lines }: { lines: Line[] }): VNode {
  return (
    <pre class="cell-lines">
      {lines.map(([mark, text]) => (
        <span data-mark={mark}>{text}</span>
      ))}
    </pre>
  );
}

export function Diff({ cell, texts, misuse }: { cell: Cell; texts: Texts; misuse: Misuse }): VNode {
  const lines = Object.entries(texts).flatMap(([file, text]) =>
    diffsIn(cell, texts, file, [misuse]).flatMap(({ line, removed, added }) => [
      ...removed.map((text): Line => ['−', text]),
      ...text
        .split('\n')
        .slice(line - 1, line - 1 + added)
        .map((text): Line => ['+', text]),
    ]),
  );
  const indent = Math.min(...lines.map(([, text]) => text.search(/\S/)).filter((at) => at >= 0));
  const shown = lines.map(([mark, text]): Line => [mark, text.slice(indent)]);
  return (
    <MarkedLines lines={shown.length > DIFF_LINES ? [...shown.slice(0, DIFF_LINES - 1), ['…', '']] : shown} />
  );
}
