import type { VNode } from 'preact';
import { drift, DURATION, type Integrator, type Reading } from '../../../../src/n-body/integrators';
import { Plot } from '../../../../components/instrument/Plot';
import { Readouts } from '../../../../components/instrument/readings';
import type { Point } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';

// U+2060 keeps the longest name on one line.
const LINES: {
  integrator: Integrator;
  name: string;
  hue: string;
  look?: 'curve dotted';
}[] = [
  { integrator: 'explicit', name: 'Explicit', hue: '2' },
  { integrator: 'semiImplicit', name: 'Semi-\u2060implicit', hue: '1' },
  { integrator: 'leapfrog', name: 'Leapfrog', hue: '3' },
  { integrator: 'inPlace', name: 'In place', hue: '7', look: 'curve dotted' },
];
const TICKS = ['10⁻⁸', '10⁻⁶', '10⁻⁴', '10⁻²', '1'];
const DECADES = 8;

const percent = (errors: Point[]): string => `${Number((100 * errors.at(-1)![1]).toPrecision(2))}%`;

type Quantity = 'energy' | 'momentum';

/** The worst error so far, since one that swings through zero would litter a logarithmic plot. */
function worstOf(readings: Reading[], quantity: Quantity): Point[] {
  let most = 0;
  return readings.map((reading) => [reading.time, (most = Math.max(most, reading[quantity]))]);
}

function Errors({ runs, quantity }: { runs: Reading[][]; quantity: Quantity }): VNode {
  const worst = runs.map((readings) => worstOf(readings, quantity));
  const ends = LINES.map(({ name }, line) => `${name}, ${percent(worst[line])}`);
  return (
    <div>
      <p class="heading">Worst error in {quantity} so far</p>
      <Plot
        description={`The worst error in ${quantity}: ${ends.join('; ')}.`}
        axis="Time"
        across={['0', String(DURATION)]}
        up={TICKS}
        lines={LINES.map(({ hue, look }, line) => ({
          hue,
          look,
          points: worst[line].map(([time, error]) => [time / DURATION, 1 + Math.log10(error) / DECADES]),
        }))}
      />
    </div>
  );
}

export default {
  controls: [
    {
      name: 'timeStep',
      label: 'Time step',
      min: 0.05,
      max: 0.8,
      step: 0.05,
      value: 0.1,
    },
    { name: 'softening', label: 'Softening', min: 2, max: 80, step: 2, value: 40 },
  ],
  draw({ timeStep, softening }) {
    const runs = LINES.map(({ integrator }) => drift(integrator, timeStep, softening));
    return (
      <>
        <div class="columns">
          <Errors runs={runs} quantity="energy" />
          <Errors runs={runs} quantity="momentum" />
        </div>
        <p class="heading">Worst error in energy, over the whole run</p>
        <Readouts
          of={LINES.map(({ name, hue }, line) => ({
            name,
            hue,
            value: percent(worstOf(runs[line], 'energy')),
          }))}
        />
      </>
    );
  },
} satisfies View;
