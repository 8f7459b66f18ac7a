import { Readouts } from '../../../../components/instrument/readings';
import { Drawing, Trace, type Point } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';
import { flight } from './parts/flight';

const METHODS = [
  { method: 'explicit', name: 'Explicit', hue: '2' },
  { method: 'semiImplicit', name: 'Semi-implicit', hue: '1' },
  { method: 'leapfrog', name: 'Leapfrog', hue: '3' },
] as const;
const RADIUS = 72;
/** The radians that a step should go round. */
const TURN = 0.14;
const STEPS = 45;
const [SUN_X, SUN_Y] = [125, 95];

const LAW = { mass: RADIUS ** 3 * TURN ** 2, softening: 0 };
const FLIGHTS = METHODS.map(({ method }) =>
  flight({ at: [-RADIUS, 0], velocity: [0, RADIUS * TURN] }, LAW, STEPS, method),
);

export default {
  controls: [
    {
      name: 'steps',
      label: 'Steps',
      min: 0,
      max: STEPS,
      step: 1,
      seconds: 5,
      value: STEPS,
    },
  ],
  draw({ steps }) {
    const readings = METHODS.map(({ name, hue }, index) => ({
      name,
      hue,
      value: (Math.hypot(...FLIGHTS[index][steps].at) / RADIUS).toFixed(2),
    }));
    const distances = readings.map(({ name, value }) => `${name}, ${value}`).join('; ');
    return (
      <>
        <Drawing
          class="diagram"
          extent={[330, 200]}
          description={`Three orbits. The distances from the centre are: ${distances}.`}
        >
          <circle class="guide" fill="none" cx={SUN_X} cy={SUN_Y} r={RADIUS} />
          <circle class="solid" data-hue="8" cx={SUN_X} cy={SUN_Y} r={8} />
          {METHODS.map(({ hue }, index) => {
            const path = FLIGHTS[index]
              .slice(0, steps + 1)
              .map(({ at: [x, y] }): Point => [SUN_X + x, SUN_Y + y]);
            return (
              <g data-hue={hue}>
                <Trace look="ray" points={path} />
                {path.map(([x, y], step) => (
                  <circle class="solid" cx={x.toFixed(1)} cy={y.toFixed(1)} r={step === steps ? 5 : 1.8} />
                ))}
              </g>
            );
          })}
        </Drawing>
        <Readouts of={readings} />
      </>
    );
  },
} satisfies View;
