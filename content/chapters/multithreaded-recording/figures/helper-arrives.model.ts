import { loadCell } from '../../../../src/cell/load';
import type { Span } from '../../../../src/d3d12/timeline';
import { runCell } from '../../../../src/site/cell-run';

export type Ending = 'race' | 'refused' | 'removed' | 'overwritten' | 'lucky';

export interface Measured {
  /** The first list's life, in milliseconds. */
  closed: number;
  submitted: number;
  finished: number;
  /** For each half millisecond of the helper's delay. */
  endings: Ending[];
}

const DELAYS = Array.from({ length: 17 }, (_, step) => step / 2);

async function endingAt(delay: number): Promise<Ending> {
  const cell = loadCell('four-outcomes');
  const source = cell.tabs[cell.program]
    .replace('allocators[half]', 'allocators[0]')
    .replace("input('delay', 2)", `${delay}`);
  const { messages, history } = await runCell(cell, 1, {
    texts: { [cell.program]: source },
  });
  const rules = messages.map(({ finding }) => finding.rule);
  if (rules.includes('COMMAND_ALLOCATOR_CANNOT_RESET')) return 'refused';
  if (rules.includes('COMMAND_ALLOCATOR_RESET')) return 'removed';
  if (!rules.includes('COMMAND_ALLOCATOR_SYNC')) return 'race';
  return history.events.some(({ kind }) => kind === 'collision')
    ? 'overwritten'
    : 'lucky';
}

export default async function measure(): Promise<Measured> {
  const { history } = await runCell(loadCell('four-outcomes'), 1);
  const first = (label: string): Span =>
    history.events.find(
      (event): event is Span => event.kind === 'span' && event.label === label,
    )!;
  const { start, end } = first('runs lists[0]');
  return {
    closed: first('Close').end,
    submitted: start,
    finished: end,
    endings: await Promise.all(DELAYS.map(endingAt)),
  };
}
