// For the build: a cell's program, run on the model. Paper and figures take their numbers from it.
import { makeAssets } from '../cell/assets';
import { defaultInputs, programOf, type Cell, type CellState } from '../cell/cell';
import { openingOf, setupOf } from '../cell/state';
import { History } from '../run/history';
import { Messages, type Message } from '../run/messages';
import { openSession } from '../sandbox';
import type { ActorState } from '../sandbox/protocol';

export interface CellRun {
  history: History;
  lanes: ActorState[];
  messages: Message[];
}

/** A run that presents nothing for this many virtual milliseconds has shown what it will. */
const LONGEST_FRAME_MS = 100;

/** Without a `state`, the cell runs as it opens. */
export async function runCell(cell: Cell, frames: number, state?: CellState): Promise<CellRun> {
  const { texts, gpuSpeed, inputs: chosen } = state ? setupOf(cell, state) : openingOf(cell);
  const inputs = { size: [640, 360], ...defaultInputs(cell), ...chosen };
  const program = { ...programOf(cell, texts, inputs), assets: await makeAssets(cell) };
  const session = await openSession(program, { strategy: { kind: 'timed' }, still: cell.still, gpuSpeed });
  const [history, found] = [new History(), new Messages()];
  let lanes: ActorState[] = [];

  for (let left = frames; left > 0; left--) {
    const before = history.presents.length;
    const { events, time, findings, actors, status } = session.advance({ ms: LONGEST_FRAME_MS, presents: 1 });
    history.add(events, time);
    found.add(findings);
    lanes = actors;
    if (status !== 'running' || (before === 0 && time >= LONGEST_FRAME_MS)) break;
  }
  session.close();
  return { history, lanes, messages: found.list(true) };
}
