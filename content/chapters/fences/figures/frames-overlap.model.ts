import { loadCell } from '../../../../src/cell/load';
import { KEPT_FRAMES } from '../../../../src/run/history';
import { frameStatistics, type FrameStatistics } from '../../../../src/run/readings';
import { sketchOf, type Sketch } from '../../../../src/run/sketch';
import { runCell } from '../../../../src/site/cell-run';

export type Measured = {
  span: number;
  runs: { sketch: Sketch; statistics: FrameStatistics }[];
};

const SPAN_MS = 62;

export default async function measure(): Promise<Measured> {
  const runs = [1, 2, 3].map(async (frames) => {
    const run = await runCell(loadCell('uneven-frames'), KEPT_FRAMES, {
      inputs: { frames },
    });
    return {
      sketch: sketchOf(run, 0, SPAN_MS),
      statistics: frameStatistics(run.history, run.lanes)!,
    };
  });
  return { span: SPAN_MS, runs: await Promise.all(runs) };
}
