import { raysFor } from '../../../../src/light/physics';
import { alphaOf, referenceTerms } from '../../../../src/light/reference';
import { direction, radians, steps, UP, type Vector } from '../../../../src/light/vectors';
import { Readouts } from '../../../../components/instrument/readings';
import { Drawing, Label, percent, Trace, type Point } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';
import { roughnessControl } from './parts/controls';

const [WIDTH, HEIGHT, FOOT, UNIT] = [400, 217, 177, 190];
// Crowded around the peak.
const ANGLES = steps(-1, 1, 81).map((side) => 70 * side * Math.abs(side));

const xOf = (degrees: number): number => WIDTH / 2 + 2.8 * degrees;

// With the light straight above, so that the mirror direction is the normal.
const MODELS = [
  {
    name: 'Phong’s highlight returns',
    label: 'Phong',
    hue: '6',
    shine: (v: Vector, roughness: number): number =>
      (0.6 * v[2] ** (0.5 / alphaOf(roughness) ** 2)) / Math.PI,
  },
  {
    name: 'Cook-Torrance’s returns',
    label: 'Cook-Torrance',
    hue: 'specular',
    shine: (v: Vector, roughness: number): number =>
      referenceTerms({
        n: UP,
        l: UP,
        v,
        albedo: [0, 0, 0],
        metalness: 0,
        roughness,
      }).specular[0],
  },
];

export default {
  controls: [roughnessControl(0.27, 0.25, 0.6)],
  draw({ roughness }) {
    const rays = raysFor(UP, roughness, 128);
    const shares = MODELS.map(({ name, hue, shine }) => {
      const share = rays.reduce((sum, { l, weight }) => sum + weight * shine(l, roughness), 0);
      return { name, hue, value: percent(share, 1) };
    });
    return (
      <>
        <Drawing
          extent={[WIDTH, HEIGHT]}
          class="diagram"
          description="Two highlights, as curves. Phong’s keeps its height. Cook-Torrance’s grows taller as it narrows."
        >
          {MODELS.map(({ label, hue, shine }, index) => {
            const yOf = (degrees: number): number =>
              FOOT - UNIT * shine(direction(radians(degrees)), roughness);
            const curve = ANGLES.map((degrees): Point => [xOf(degrees), yOf(degrees)]);
            const edge = index * WIDTH;
            return (
              <g data-hue={hue}>
                <Trace
                  look="guide"
                  points={[
                    [edge, yOf(0)],
                    [xOf(0), yOf(0)],
                  ]}
                />
                <Trace look="area" points={[[xOf(-70), FOOT], ...curve, [xOf(70), FOOT]]} />
                <Trace look="curve" points={curve} />
                <Label at={[edge, yOf(0) - 6]} anchor={index ? 'end' : 'start'} look="name clear">
                  {label}
                </Label>
              </g>
            );
          })}
          {[-60, -30, 0, 30, 60].map((degrees) => (
            <Label at={[xOf(degrees), FOOT + 17]}>{Math.abs(degrees)}°</Label>
          ))}
          <Label at={[WIDTH / 2, HEIGHT - 4]}>Angle from the mirror direction to the viewer</Label>
        </Drawing>
        <div class="diagram">
          <Readouts of={shares} />
        </div>
      </>
    );
  },
} satisfies View;
