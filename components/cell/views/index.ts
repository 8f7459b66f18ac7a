import { setText } from '../dom';
import type { LiveCell, Moment } from '../live-cell';
import { descriptorsView } from './descriptors';
import { watchSize, type Size } from './drawing';
import { memoryView } from './memory';
import { statesView } from './states';
import { statisticsView } from './statistics';
import { timelineView } from './timeline';

export interface View {
  draw(moment: Moment): void;
  /** What it shows, in sentences. */
  describe(moment: Moment): string[];
}

const DRAWN = {
  timeline: timelineView,
  memory: memoryView,
  descriptors: descriptorsView,
  states: statesView,
};
/** While the cell plays, words and figures change no faster than they can be read. */
const WORDS_INTERVAL_MS = 500;

function atReadingPace(live: LiveCell, update: (moment: Moment) => void): void {
  let updated = -Infinity;
  live.on('draw', (moment) => {
    const moving = live.host.playing && !live.scope.settled;
    if (moving && performance.now() - updated < WORDS_INTERVAL_MS) return;
    updated = performance.now();
    update(moment);
  });
}

export function bindViews(live: LiveCell): void {
  live.on('start', () => (live.scope.span = live.cell.span));
  for (const name of live.cell.views) {
    const [figure, words] = live.host.querySelector(`[data-view="${name}"]`)!.children;
    if (name === 'statistics') {
      atReadingPace(live, statisticsView(figure, live));
      continue;
    }
    const size: Size = watchSize(figure, () => live.draw(), live.signal);
    const view = DRAWN[name](figure as SVGElement, size, live);
    // A program that does not even start leaves the last run on show.
    live.on('draw', (moment) => size.width > 0 && live.lanes.length > 0 && view.draw(moment));
    atReadingPace(live, (moment) => setText(words, view.describe(moment).join(' ')));
  }
}
