import type { VNode } from 'preact';
import {
  drift,
  DURATION,
  type Integrator,
  type Reading,
} from '../../../../src/n-body/integrators';
import { Plot } from '../../../../components/instrument/Plot';
import { Legend } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';

const LINES: {
  integrator: Integrator;
  text: string;
  hue: string;
  mark?: 'dashed';
}[] = [
  { integrator: 'explicit', text: 'Explicit Euler', hue: '2' },
  { integrator: 'semiImplicit', text: 'Semi-implicit Euler', hue: '1' },
  { integrator: 'leapfrog', text: 'Leapfrog', hue: '3' },
  {
    integrator: 'inPlace',
    text: 'Semi-implicit, in place',
    hue: '7',
    mark: 'dashed',
  },
];
const TICKS = ['10⁻⁸', '10⁻⁶', '10⁻⁴', '10⁻²', '1'];
const DECADES = 8;

function Errors({
  runs,
  quantity,
}: {
  runs: Reading[][];
  quantity: 'energy' | 'momentum';
}): VNode {
  // The worst so far, since an error that swings through zero would litter a logarithmic plot.
  const worst = runs.map((readings) => {
    let most = 0;
    return readings.map((reading) => [
      reading.time,
      (most = Math.max(most, reading[quantity])),
    ]);
  });
  const ends = LINES.map(
    ({ text }, line) => `${text}, ${worst[line].at(-1)![1].toExponential(0)}`,
  );
  return (
    <div>
      <p class="heading">Worst error in {quantity} so far</p>
      <Plot
        description={`The worst error in ${quantity}: ${ends.join('; ')}.`}
        axis="Time"
        across={['0', String(DURATION)]}
        up={TICKS}
        lines={LINES.map(({ hue, mark }, line) => ({
          hue,
          look: mark && 'curve dotted',
          points: worst[line].map(([time, error]) => [
            time / DURATION,
            1 + Math.log10(error) / DECADES,
          ]),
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
    const runs = LINES.map(({ integrator }) =>
      drift(integrator, timeStep, softening),
    );
    return (
      <>
        <div class="columns">
          <Errors runs={runs} quantity="energy" />
          <Errors runs={runs} quantity="momentum" />
        </div>
        <Legend keys={LINES} />
      </>
    );
  },
} satisfies View;
