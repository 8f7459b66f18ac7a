import { outlineOf } from '../../../../src/light/microfacets';
import { radians, steps } from '../../../../src/light/vectors';
import { Outcome } from '../../../../components/instrument/readings';
import { Drawing, Label, pathOf, type Point } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';
import { roughnessControl } from './parts/controls';
import { arrowPath, towards, WIDTH } from './parts/directions';

const [HEIGHT, LEVEL, BASE, FOOT] = [236, 46, 86, 192];
const [FACETS, PILE_DEGREES, PER_ROW, DOT] = [44, 10, 2, 9];
const UNIT = WIDTH / FACETS;
const PILES = steps(-70, 70, 15);

const xOf = (degrees: number): number => WIDTH / 2 + 2.65 * degrees;

export default {
  controls: [
    // Between these steps, rounding can leave the middle pile lower than its neighbours.
    { ...roughnessControl(0.55, 0.4, 0.8), step: 0.05 },
    {
      name: 'tilt',
      label: 'Tilt of h',
      min: -70,
      max: 70,
      step: PILE_DEGREES,
      unit: '°',
      hue: 'h',
      value: 10,
    },
  ],
  draw({ roughness, tilt }) {
    const corners = outlineOf(roughness, FACETS).map(([x, y]): Point => [x * UNIT, LEVEL - y * UNIT]);
    const facets = corners.slice(1).map((to, index) => {
      const from = corners[index];
      const degrees = Math.atan2(to[1] - from[1], UNIT) / radians(1);
      const middle: Point = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
      return {
        ends: [from, to],
        middle,
        degrees,
        pile: PILE_DEGREES * Math.round(degrees / PILE_DEGREES),
      };
    });
    const inPile = (degrees: number): typeof facets => facets.filter(({ pile }) => pile === degrees);
    const chosen = inPile(tilt);
    const sentence = `${chosen.length} of the ${FACETS} facets ${chosen.length === 1 ? 'faces' : 'face'} along h, to within ${PILE_DEGREES / 2}°. Only such facets send light to the viewer.`;
    return (
      <>
        <Drawing
          extent={[WIDTH, HEIGHT]}
          class="diagram"
          description={`A rough surface, and its facets sorted into piles by their tilt. ${sentence}`}
        >
          <path class="ground" d={`${pathOf(corners)}V${BASE}H0Z`} />
          <path class="ray faint" d={pathOf(corners)} />
          <g data-hue="h" data-part="half-vector">
            <path
              class="curve"
              style={{ strokeWidth: 3 }}
              d={chosen.map(({ ends }) => pathOf(ends)).join('')}
            />
            <path
              class="ray"
              d={chosen.map(({ degrees, middle }) => arrowPath(degrees, 30, middle, 5)).join('')}
            />
          </g>
          {PILES.map((degrees) => {
            const dots = inPile(degrees).map((_, index) => {
              const dot: Point = [
                xOf(degrees) + ((index % PER_ROW) - 0.5) * DOT,
                FOOT - Math.floor(index / PER_ROW) * DOT,
              ];
              return pathOf([dot, dot]);
            });
            const sample = [-90, 90].map((side) => towards(degrees + side, 7, [xOf(degrees), FOOT + 16]));
            return (
              <g data-hue={degrees === tilt ? 'h' : 'd'} data-part="ndf">
                <path
                  class="stop"
                  opacity={degrees === tilt ? 1 : 0.55}
                  style={{ strokeWidth: DOT - 1 }}
                  d={dots.join('')}
                />
                <path class={degrees === tilt ? 'curve' : 'ray faint'} d={pathOf(sample)} />
                {degrees % 30 === 0 && <Label at={[xOf(degrees), HEIGHT - 2]}>{degrees}°</Label>}
              </g>
            );
          })}
        </Drawing>
        <Outcome text={sentence} />
      </>
    );
  },
} satisfies View;
