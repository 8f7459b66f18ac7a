// For the build: what the two queues did in a run of one of this chapter's cells.
import { loadCell } from '../../../../../src/cell/load';
import { sketchOf } from '../../../../../src/run/sketch';
import { runCell, type CellRun, type Trial } from '../../../../../src/site/cell-run';
import type { Job, Queues } from './jobs';

const FRAMES = 14;

/** The count of the first cell that the chapter times, so that all figures share its costs. */
const BODIES = 10_000;

export function queuesOf(run: CellRun, span: number): Queues {
  const { lanes, bars } = sketchOf(run, 0, Infinity);
  const jobs = (name: string, waiting: boolean): Job[] =>
    bars
      .filter(({ lane, waits, start }) => lanes[lane].name === name && waits === waiting && start < span)
      // A queue's wait has the number of the job before it.
      .map(({ frame, start, end }) => ({ n: frame + Number(waiting), start, end }));
  return {
    steps: jobs('compute queue', false),
    frames: jobs('direct queue', false),
    stepWaits: jobs('compute queue', true),
    frameWaits: jobs('direct queue', true),
    frameTime: run.history.frameTime!,
    deadlock: run.messages.some(({ finding }) => finding.rule === 'DEADLOCK'),
  };
}

export async function runHandshake(span: number, trial: Trial): Promise<Queues> {
  const inputs = { bodies: BODIES, ...trial.inputs };
  return queuesOf(await runCell(loadCell('handshake'), FRAMES, { ...trial, inputs }), span);
}
