import { loadCell } from '../../../../src/cell/load';
import { runCell } from '../../../../src/site/cell-run';

export type Measured = {
  /** When every fourth command is written, and when it is read. */
  moments: number[][];
  /** The start and the end of the writing, and of the reading. */
  spans: number[][];
};

export default async function measure(): Promise<Measured> {
  const { history } = await runCell(loadCell('one-frame'), 1);
  const runs = history.events.filter((event) => event.kind === 'slots');
  const sides = ['write', 'read'].map((side) => runs.filter(({ access }) => access === side));
  const moments = Array.from({ length: Math.ceil(sides[0].at(-1)!.to / 4) }, (_, index) =>
    sides.map((side) => {
      const { from, to, start, end } = side.find((run) => run.to > 4 * index)!;
      return Number((start + ((end - start) * (4 * index - from)) / (to - from)).toFixed(2));
    }),
  );
  return { moments, spans: sides.map((side) => [side[0].start, side.at(-1)!.end]) };
}
