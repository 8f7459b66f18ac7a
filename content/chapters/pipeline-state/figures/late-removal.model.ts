import { loadCell } from '../../../../src/cell/load';
import { sketchOf, type Sketch } from '../../../../src/run/sketch';
import { runCell } from '../../../../src/site/cell-run';

export type Measured = {
  sketch: Sketch;
  /** When the texture is released, the GPU faults, and the program learns of it. */
  moments: number[];
  fenceBefore: number;
};

export default async function measure(): Promise<Measured> {
  const run = await runCell(loadCell('removed-device'), 5, {
    misuses: ['unloaded'],
  });
  const [{ finding, consequences }] = run.messages;
  const from = finding.time - 0.15;
  const whole = sketchOf(run, from, Infinity);
  const sketch = { ...whole, signals: [] };
  return {
    sketch,
    moments: [
      finding.time - from,
      consequences[0].time - from,
      Math.max(...sketch.bars.map(({ end }) => end)),
    ],
    fenceBefore: whole.signals[0].value,
  };
}
