// For the build: what a printed cell shows in place of its live parts, which may never have started.
import { statSync } from 'node:fs';
import type { Element } from 'hast';
import { h } from 'hastscript';
import type { Cell, Misuse } from '../../../src/cell/cell';
import { listCells } from '../../../src/cell/load';
import type { Message } from '../../../src/run/messages';
import { diffsIn, textsWith } from '../../../src/cell/misuse';
import { picturePath } from '../../../src/cell/pictures';
import { prose } from '../shell/widgets';
import { sampleOf, type Sample } from './sample';
import { viewsOf } from './views';

/** A longer file is cut to this many lines, from the place that the cell opens at. */
const EXCERPT_LINES = 26;
const DIFF_LINES = 10;
const BLANK_BYTES = 100;

/** The dev server renders a page many times. */
const samples = new Map<string, Promise<Sample>>();

function sampleOnce(cell: Cell): Promise<Sample> {
  const key = JSON.stringify(cell);
  if (!samples.has(key)) samples.set(key, sampleOf(cell));
  return samples.get(key)!;
}

function listing(lines: [mark: string | number, text: string][]): Element {
  return h(
    'pre',
    lines.map(([dataMark, text]) => h('span', { dataMark }, text)),
  );
}

function excerpt(cell: Cell): Element {
  const file = cell.show.tab ?? cell.program;
  const text = textsWith(cell)[file].trimEnd();
  const lines = text.split('\n');
  const opening = text.slice(0, Math.max(0, text.indexOf(cell.show.at ?? ''))).split('\n').length - 1;
  const first = Math.max(0, Math.min(opening - 2, lines.length - EXCERPT_LINES));
  const shown = lines.slice(first, first + EXCERPT_LINES);
  const part =
    shown.length < lines.length ? `, lines ${first + 1} to ${first + shown.length} of ${lines.length}` : '';
  return h(
    '.cell-paper-excerpt',
    h('p.cell-aside', file + part),
    listing(shown.map((line, index) => [first + index + 1, line])),
  );
}

function message({ finding }: Message): Element {
  const { severity, rule, line, message } = finding;
  return h(
    'p.cell-message',
    { dataSeverity: severity },
    h('span.cell-rule', rule),
    ` line ${line}: `,
    prose(message),
  );
}

function diff(cell: Cell, misuse: Misuse): Element {
  const texts = textsWith(cell, [misuse.id]);
  const lines = Object.entries(texts).flatMap(([file, text]) =>
    diffsIn(cell, texts, file, [misuse]).flatMap(({ line, removed, added }) => [
      ...removed.map((text): [string, string] => ['−', text]),
      ...text
        .split('\n')
        .slice(line - 1, line - 1 + added)
        .map((text): [string, string] => ['+', text]),
    ]),
  );
  return listing(lines.length > DIFF_LINES ? [...lines.slice(0, DIFF_LINES - 1), ['…', '']] : lines);
}

/** A misuse that stops the program before its first frame has a tiny black picture, which is not worth the ink. */
function isBlank(cell: Cell, misuse: string): boolean {
  return statSync(picturePath(listCells().get(cell.id)!, cell, misuse)).size < BLANK_BYTES;
}

function misuseOf(cell: Cell, misuse: Misuse, pictures: Record<string, string>): Element {
  const { id, name, explanation, on } = misuse;
  const src = pictures[id] && !on && !isBlank(cell, id) ? pictures[id] : undefined;
  return h(
    '.cell-paper-misuse',
    h(
      'div',
      h('p', h('b', on ? 'Misuse, made above: ' : 'Misuse: ', prose(name), '. '), prose(explanation)),
      diff(cell, misuse),
    ),
    src && h('img', { src, alt: 'The picture with this misuse', loading: 'lazy' }),
  );
}

export async function paperOf(cell: Cell, pictures: Record<string, string>): Promise<Element> {
  const worthRunning = cell.views.length > 0 || cell.expect || cell.misuses.some(({ on }) => on);
  const sample = worthRunning ? await sampleOnce(cell) : undefined;
  return h(
    '.cell-paper',
    sample && cell.views.length > 0 ? h('.cell-drawing', viewsOf(cell, sample)) : undefined,
    cell.show.code === false ? undefined : excerpt(cell),
    sample?.messages.map(message),
    cell.misuses.map((misuse) => misuseOf(cell, misuse, pictures)),
  );
}
