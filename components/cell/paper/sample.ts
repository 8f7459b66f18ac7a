// For the build: a short run of a cell as it opens, which is what paper shows of it.
import { makeAssets } from '../../../src/cell/assets';
import { defaultInputs, programOf, type Cell } from '../../../src/cell/cell';
import { Messages, type Message } from '../../../src/run/messages';
import { openingOf } from '../../../src/cell/state';
import { slotsFor } from '../../../src/run/readings';
import type { Moment } from '../../../src/run/state';
import { History, KEPT_FRAMES, startOf } from '../../../src/run/history';
import type { Shot } from '../../../src/run/scope';
import { openSession } from '../../../src/sandbox';

export interface Sample {
  moment: Moment;
  messages: Message[];
}

const FRAMES_SHOWN = 5;
/** A run that presents nothing for this many virtual milliseconds has shown what it will. */
const LONGEST_FRAME_MS = 100;

/** The first few frames, stopped at the first fault if there is one. */
function shotOf({ span }: Cell, history: History, messages: Message[]): Shot {
  const width = span ?? history.presents.at(FRAMES_SHOWN - 1)?.time ?? 1.04 * history.now;
  const collision = history.events.find(({ kind }) => kind === 'collision');
  const fault = collision ? startOf(collision) + width / 100 : messages.at(0)?.finding.time;
  const from = fault && fault > width ? fault - width / 2 : 0;
  return { history, from, to: from + width, at: fault || Math.min(history.now, 0.95 * width) };
}

export async function sampleOf(cell: Cell): Promise<Sample> {
  const { texts, inputs: chosen } = openingOf(cell);
  const inputs = { size: [640, 360], ...defaultInputs(cell), ...chosen };
  const program = { ...programOf(cell, texts, inputs), assets: await makeAssets(cell) };
  const { still, gpuSpeed, views } = cell;
  const session = await openSession(program, { strategy: { kind: 'timed' }, still, gpuSpeed });
  const [history, found] = [new History(), new Messages()];
  let lanes: Moment['lanes'] = [];

  // Statistics need a run that has settled.
  for (let left = views.includes('statistics') ? KEPT_FRAMES : 2 * FRAMES_SHOWN; left > 0; left--) {
    const before = history.presents.length;
    const { events, time, findings, actors, status } = session.advance({
      ms: LONGEST_FRAME_MS,
      presents: 1,
    });
    history.add(events, time);
    found.add(findings);
    lanes = actors;
    if (status !== 'running' || (before === 0 && time >= LONGEST_FRAME_MS)) break;
  }
  session.close();
  const messages = found.list(true);
  const shot = shotOf(cell, history, messages);
  const [ledger, slots] = [history.ledgerAt(shot.at), slotsFor(history.events)];
  return { moment: { shot, lanes, ledger, slots, moving: false, inThePast: false }, messages };
}
