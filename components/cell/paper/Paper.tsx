// For the build: what a printed cell shows in place of its live parts, which may never have started.
import { statSync } from 'node:fs';
import type { VNode } from 'preact';
import type { Cell, Misuse, ViewName } from '../../../src/cell/cell';
import { listCells } from '../../../src/cell/load';
import { textsWith } from '../../../src/cell/misuse';
import { picturePath } from '../../../src/cell/pictures';
import { Authored } from '../../ui/widgets';
import { Diff, MarkedLines } from '../parts/Diff';
import { PAPER_WIDTH } from '../views/drawing';
import { KINDS } from '../views/kinds';
import { heightOf } from '../views/sizes';
import { Statistics } from '../views/Statistics';
import { playheadShape, xOf } from '../views/timeline';
import { sampleOf, type Sample } from './sample';

/** A longer file is cut to this many lines, from the place that the cell opens at. */
const EXCERPT_LINES = 26;
const BLANK_BYTES = 100;

/** The dev server renders a page many times. */
const samples = new Map<string, Promise<Sample>>();

function sampleOnce(cell: Cell): Promise<Sample> {
  const key = JSON.stringify(cell);
  if (!samples.has(key)) samples.set(key, sampleOf(cell));
  return samples.get(key)!;
}

function Excerpt({ cell }: { cell: Cell }): VNode {
  const file = cell.show.tab ?? cell.program;
  const text = textsWith(cell)[file].trimEnd();
  const lines = text.split('\n');
  const opening = text.slice(0, Math.max(0, text.indexOf(cell.show.at ?? ''))).split('\n').length - 1;
  const first = Math.max(0, Math.min(opening - 2, lines.length - EXCERPT_LINES));
  const shown = lines.slice(first, first + EXCERPT_LINES);
  return (
    <div class="cell-paper-excerpt">
      <p class="cell-aside">
        {file}
        {shown.length < lines.length && `, lines ${first + 1} to ${first + shown.length} of ${lines.length}`}
      </p>
      <MarkedLines lines={shown.map((line, index) => [first + index + 1, line])} />
    </div>
  );
}

function View({
  name,
  cell,
  sample: { moment, messages },
}: {
  name: ViewName;
  cell: Cell;
  sample: Sample;
}): VNode {
  const { shot, lanes } = moment;
  if (name === 'statistics') return <Statistics of={[shot.history, lanes]} />;
  const size = { width: PAPER_WIDTH, height: heightOf(name, cell) };
  const findings = messages.map(({ finding }) => finding);
  const showsOneMoment = cell.views.includes('memory') || cell.views.includes('descriptors');
  return (
    <svg viewBox={`0 0 ${size.width} ${size.height}`}>
      {KINDS[name].shapes(moment, size, cell.rows, findings)}
      {name === 'timeline' && showsOneMoment && playheadShape(xOf(shot, size, shot.at), size)}
    </svg>
  );
}

/** A misuse that stops the program before its first frame has a tiny black picture, which is not worth the ink. */
function isBlank(cell: Cell, misuse: string): boolean {
  return statSync(picturePath(listCells().get(cell.id)!, cell, misuse)).size < BLANK_BYTES;
}

function PrintedMisuse({ cell, misuse, src }: { cell: Cell; misuse: Misuse; src?: string }): VNode {
  const { id, name, explanation, on } = misuse;
  return (
    <div class="cell-paper-misuse">
      <div>
        <p>
          <b>
            {on ? 'Misuse, made above' : 'Misuse'}: <Authored text={name} />.
          </b>{' '}
          <Authored text={explanation} />
        </p>
        <Diff cell={cell} texts={textsWith(cell, [id])} misuse={misuse} />
      </div>
      {src && !on && !isBlank(cell, id) && (
        <img src={src} alt="The picture with this misuse" loading="lazy" />
      )}
    </div>
  );
}

export async function paperOf(cell: Cell, pictures: Record<string, string>): Promise<VNode> {
  const worthRunning = cell.views.length > 0 || cell.expect || cell.misuses.some(({ on }) => on);
  const sample = worthRunning ? await sampleOnce(cell) : undefined;
  return (
    <>
      {sample && cell.views.length > 0 && (
        <div class="cell-drawing">
          {cell.views.map((name) => (
            <View {...{ name, cell, sample }} />
          ))}
        </div>
      )}
      {cell.show.code !== false && <Excerpt cell={cell} />}
      {sample?.messages.map(({ finding: { severity, rule, file, line, message } }) => (
        <p class="cell-message" data-severity={severity}>
          <span class="cell-rule">{rule}</span> {file ? `${file}:` : 'line '}
          {line}: <Authored text={message} />
        </p>
      ))}
      {cell.misuses.map((misuse) => (
        <PrintedMisuse cell={cell} misuse={misuse} src={pictures[misuse.id]} />
      ))}
    </>
  );
}
