import { loadCell } from '../../../../src/cell/load';
import { sketchOf, type Sketch } from '../../../../src/run/sketch';
import { runCell } from '../../../../src/site/cell-run';

/** For rings of one, two and three allocators. They run on past what is shown, so that no bar is cut short. */
export type Measured = Sketch[];

export default function measure(): Promise<Measured> {
  const cell = loadCell('allocator-ring');
  return Promise.all(
    [1, 2, 3].map(async (frames) => sketchOf(await runCell(cell, 7, { inputs: { frames } }), 0, 54)),
  );
}
