// For the build: a short run of a cell as it opens, which is what paper shows of it.
import type { Cell } from '../../../src/cell/cell';
import type { Message } from '../../../src/run/messages';
import { slotsFor } from '../../../src/run/readings';
import type { Moment } from '../../../src/run/state';
import { KEPT_FRAMES, startOf, type History } from '../../../src/run/history';
import type { Shot } from '../../../src/run/scope';
import { runCell } from '../../../src/site/cell-run';

export interface Sample {
  moment: Moment;
  messages: Message[];
}

const FRAMES_SHOWN = 5;

/** The first few frames, stopped at the first fault if there is one. */
function shotOf({ span }: Cell, history: History, messages: Message[]): Shot {
  const width = span ?? history.presents.at(FRAMES_SHOWN - 1)?.time ?? 1.04 * history.now;
  const collision = history.events.find(({ kind }) => kind === 'collision');
  const fault = collision ? startOf(collision) + width / 100 : messages.at(0)?.finding.time;
  const from = fault && fault > width ? fault - width / 2 : 0;
  return { history, from, to: from + width, at: fault || Math.min(history.now, 0.95 * width) };
}

export async function sampleOf(cell: Cell): Promise<Sample> {
  // Statistics need a run that has settled.
  const frames = cell.views.includes('statistics') ? KEPT_FRAMES : 2 * FRAMES_SHOWN;
  const { history, lanes, messages } = await runCell(cell, frames);
  const shot = shotOf(cell, history, messages);
  const [ledger, slots] = [history.ledgerAt(shot.at), slotsFor(history.events)];
  return { moment: { shot, lanes, ledger, slots, moving: false, inThePast: false }, messages };
}
