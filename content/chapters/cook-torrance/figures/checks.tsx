import type { VNode } from 'preact';
import { facetAreas, furnace, reciprocityError, WHITE_METAL } from '../../../../src/light/physics';
import { radians, steps } from '../../../../src/light/vectors';
import { evenly, Plot } from '../../../../components/instrument/Plot';
import { Legend, percent, Remark } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';
import { ANGLE_TICKS } from './parts/directions';

const ROUGHNESSES = [0.2, 0.6, 0.8, 1];
const HUES = ['1', '6', '5', '7'];
const VIEWS = steps(0, radians(89), 19);
const PLACES = ROUGHNESSES.flatMap((roughness) => VIEWS.map((view) => ({ roughness, view })));
const MATERIALS = [WHITE_METAL, { ...WHITE_METAL, metalness: 0 }];
const TOP = 1.5;
const TOLERANCE = 0.01;

/** NaN fails every comparison, and so every law. */
function law(name: string, holds: boolean, finding: string): VNode {
  const badge = <span class={holds ? 'badge good' : 'badge fault'}>{holds ? 'Holds' : 'Broken'}</span>;
  return (
    <Remark title={name} badge={badge}>
      {finding}
    </Remark>
  );
}

function span(least: number, most: number, digits = 0): string {
  const [from, to] = [percent(least, digits), percent(most, digits)];
  return from === to ? from : `from ${from} to ${to}`;
}

export default {
  controls: [
    {
      name: 'material',
      label: 'Material',
      options: ['White metal', 'White plastic'],
      value: 0,
    },
    {
      name: 'compensated',
      label: 'Bounces',
      options: ['One', 'Compensated'],
      value: 0,
    },
  ],
  async draw({ material, compensated }, { evaluate }) {
    const [areas, asymmetry, results] = await Promise.all([
      facetAreas(evaluate, [0.1, ...ROUGHNESSES]),
      reciprocityError(evaluate, Boolean(compensated)),
      furnace(evaluate, MATERIALS[material], PLACES),
    ]);
    const shares = results.map((result) => (compensated ? result.compensated : result.reflected));
    const [least, most] = [Math.min(...shares), Math.max(...shares)];
    const [smallest, largest] = [Math.min(...areas), Math.max(...areas)];
    const lines = HUES.map((hue, row) => ({
      hue,
      points: evenly(shares.slice(row * VIEWS.length, (row + 1) * VIEWS.length).map((share) => share / TOP)),
      label: material === 0 && !compensated ? String(ROUGHNESSES[row]) : undefined,
    }));
    const change =
      asymmetry < 0.001 ? 'changes nothing' : `changes the result by up to ${percent(asymmetry, 1)}`;
    const keys = HUES.map((hue, row) => ({ hue, text: String(ROUGHNESSES[row]) }));
    return (
      <div class="columns">
        <ul class="notes">
          {law(
            'Normalisation',
            smallest > 1 - TOLERANCE && largest < 1 + TOLERANCE,
            `The facets cover ${span(smallest, largest, 1)} of the surface.`,
          )}
          {law('Reciprocity', asymmetry < TOLERANCE, `Swapping light and viewer ${change}.`)}
          {law('Energy', most < 1 + TOLERANCE, `The surface returns ${span(least, most)} of the light.`)}
        </ul>
        <div>
          <Plot
            description="The share of light reflected, against the viewing angle, for four roughnesses."
            axis="Angle from n to v"
            across={ANGLE_TICKS}
            up={steps(0, TOP, 4).map((share) => percent(share))}
            lines={[{ points: evenly([1 / TOP, 1 / TOP]), look: 'guide' }, ...lines]}
          />
          <Legend keys={[{ mark: 'plain', text: 'Roughness' }, ...keys]} />
        </div>
      </div>
    );
  },
} satisfies View;
