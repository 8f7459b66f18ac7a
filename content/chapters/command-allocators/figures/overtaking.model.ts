import { loadCell } from '../../../../src/cell/load';
import { runCell } from '../../../../src/site/cell-run';

export type Measured = {
  /** The commands of frames 1 and 2. */
  lengths: number[];
  collision: number;
  /** For each fifth of a millisecond. `read` is -1 until the GPU starts. */
  moments: [frame: number, written: number, read: number][];
};

export default async function measure(): Promise<Measured> {
  const { history } = await runCell(loadCell('collision'), 2);
  const writes = history.events
    .filter((event) => event.kind === 'slots')
    .filter(({ access }) => access === 'write');
  const { allocator, slot } = history.events.find((event) => event.kind === 'collision')!;
  return {
    lengths: [1, 2].map((frame) => writes.findLast((run) => run.frame === frame)!.to),
    collision: slot,
    moments: Array.from({ length: 80 }, (_, index) => {
      const { write, read } = history.ledgerAt(index / 5).allocators.get(allocator) ?? {};
      return [write?.frame ?? 1, Math.floor(write?.slot ?? 0), Math.floor(read?.slot ?? -1)];
    }),
  };
}
