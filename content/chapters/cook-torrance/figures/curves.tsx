import { evaluateGroups } from '../../../../src/light/physics';
import { referenceTerms, type Query, type Terms } from '../../../../src/light/reference';
import { direction, mirror, radians, steps, UP } from '../../../../src/light/vectors';
import { evenly, Plot } from '../../../../components/instrument/Plot';
import type { View } from '../../../../components/instrument/view';
import { roughnessControl } from './parts/controls';
import { ANGLE_TICKS } from './parts/directions';

const ANGLES = steps(0, radians(89.9), 181);
const SHARES = ['0', '0.25', '0.5', '0.75', '1'];

const TERMS = [
  {
    name: 'D',
    meaning: 'where the facets face',
    axis: 'from n to h',
    ticks: ['0.0001', '0.01', '1', '100', '10,000'],
    height: ({ D }: Terms) => (Math.log10(D) + 4) / 8,
  },
  {
    name: 'G',
    meaning: 'how many are lit and seen',
    axis: 'from n to both l and v',
    ticks: SHARES,
    height: ({ G }: Terms) => G,
  },
  {
    name: 'F',
    meaning: 'how much each reflects',
    axis: 'from h to v',
    ticks: SHARES,
    height: ({ F }: Terms) => F[0],
  },
];

export default {
  controls: [
    roughnessControl(0.4),
    { name: 'f0', label: 'F₀', min: 0, max: 1, step: 0.01, hue: 'f', value: 0.04 },
  ],
  async draw({ roughness, f0 }, { evaluate }) {
    const sweep = (mirrored: boolean): Query[] =>
      ANGLES.map((angle) => {
        const v = direction(angle);
        return {
          albedo: [f0, f0, f0],
          metalness: 1,
          roughness,
          n: UP,
          v,
          l: mirrored ? mirror(v, UP) : v,
        };
      });
    const queries = [sweep(false), sweep(true), sweep(true)];
    const answers = await evaluateGroups(evaluate, queries);
    const plots = TERMS.map(({ name, meaning, axis, ticks, height }, index) => (
      <div>
        <p class="heading">
          <b data-hue={name.toLowerCase()}>{name}</b> {meaning}
        </p>
        <Plot
          description={`${name} against the angle ${axis}.`}
          axis={`Angle ${axis}`}
          across={ANGLE_TICKS}
          up={ticks}
          lines={[
            {
              points: evenly(queries[index].map(referenceTerms).map(height)),
              look: 'guide',
            },
            { points: evenly(answers[index].map(height)), hue: name.toLowerCase() },
          ]}
        />
      </div>
    ));
    return <div class="columns">{plots}</div>;
  },
} satisfies View;
