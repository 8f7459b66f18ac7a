// A sample's views as markup, from the shapes that the live views draw.
import type { Element } from 'hast';
import { h, s } from 'hastscript';
import type { Cell, ViewName } from '../../../src/cell/cell';
import { frameStatistics } from '../../../src/run/readings';
import { descriptorsShapes } from '../views/descriptors';
import { PAPER_WIDTH, type Shape, type Size } from '../views/drawing';
import { memoryShapes, slotsFor } from '../views/memory';
import { heightOf } from '../views/sizes';
import { statesShapes } from '../views/states';
import { FIGURES } from '../views/statistics';
import { playheadShape, timelineShapes, xOf } from '../views/timeline-shapes';
import type { Sample } from './sample';

function shapesOf(
  name: ViewName,
  { rows, views }: Cell,
  size: Size,
  { shot, lanes, messages }: Sample,
): Shape[] {
  const { history } = shot;
  const ledger = history.ledgerAt(shot.at);
  if (name === 'memory') return memoryShapes({ shot, ledger }, size, slotsFor(history.events), rows.memory);
  if (name === 'descriptors') return descriptorsShapes(ledger, size, rows.descriptors);
  if (name === 'states') return statesShapes(shot, size, rows.states);
  const findings = messages.map(({ finding }) => finding);
  const showsOneMoment = views.includes('memory') || views.includes('descriptors');
  return [
    ...timelineShapes(shot, size, lanes, findings),
    ...(showsOneMoment ? [playheadShape(xOf(shot, size, shot.at), size)] : []),
  ];
}

function statistics({ shot, lanes }: Sample): Element | undefined {
  const measured = frameStatistics(shot.history, lanes);
  return (
    measured &&
    h(
      'dl',
      FIGURES.map(([name, key, format]) => h('div', h('dt.label', name), h('dd', format(measured[key])))),
    )
  );
}

export function viewsOf(cell: Cell, sample: Sample): (Element | undefined)[] {
  return cell.views.map((name) => {
    if (name === 'statistics') return statistics(sample);
    const size = { width: PAPER_WIDTH, height: heightOf(name, cell) };
    const shapes = shapesOf(name, cell, size, sample).map(([tag, attributes, text]) =>
      s(tag, attributes, text),
    );
    return s('svg', { viewBox: `0 0 ${size.width} ${size.height}` }, shapes);
  });
}
