// For the build: a cell's program, run on the model. Paper and figures take their numbers from it.
import { makeAssets } from '../cell/assets';
import { defaultInputs, programOf, type Cell, type CellState } from '../cell/cell';
import { openingOf, setupOf } from '../cell/state';
import { History } from '../run/history';
import { Messages, type Message } from '../run/messages';
import { openSession } from '../sandbox';
import type { ActorState, Asset, Batch, Session, Settings } from '../sandbox/protocol';
import { applyEdits, type Edit } from '../text/edits';

export interface CellRun {
  history: History;
  lanes: ActorState[];
  messages: Message[];
}

/** A run that presents nothing for this many virtual milliseconds has shown what it will. */
const LONGEST_FRAME_MS = 100;

export interface Trial extends CellState {
  /** Made last, in the program. One whose text is not there exactly once stops the build. */
  edits?: Edit[];
}

/** Many runs have the same assets, and some are slow to paint. */
const made = new Map<string, Promise<Record<string, Asset>>>();

async function openCell(cell: Cell, trial: Trial | undefined, settings: Partial<Settings>): Promise<Session> {
  const { texts, gpuSpeed, inputs } = trial ? setupOf(cell, trial) : openingOf(cell);
  const program = programOf(cell, texts, { size: [640, 360], ...defaultInputs(cell), ...inputs });
  const key = JSON.stringify(cell.assets);
  if (!made.has(key)) made.set(key, makeAssets(cell));
  return openSession(
    { ...program, source: applyEdits(program.source, trial?.edits ?? []), assets: await made.get(key) },
    { strategy: { kind: 'timed' }, gpuSpeed, ...settings },
  );
}

/** All that a cell does in a run of one frame, with its draws and its outputs. */
export async function traceCell(cell: Cell, trial?: Trial): Promise<Batch> {
  const session = await openCell(cell, trial, { frames: 1, draws: true });
  const batch = session.advance({ ms: LONGEST_FRAME_MS });
  session.close();
  return batch;
}

/** Without a `trial`, the cell runs as it opens. */
export async function runCell(cell: Cell, frames: number, trial?: Trial): Promise<CellRun> {
  const session = await openCell(cell, trial, { still: cell.still });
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
