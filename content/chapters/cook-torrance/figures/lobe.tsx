import { lobeQuery, lobeRadius, measureLobe } from '../../../../src/light/lobe';
import { direction, radians, steps } from '../../../../src/light/vectors';
import { onDrag } from '../../../../components/instrument/drag';
import { Disc, Drawing, Label, Legend, Trace, type Point } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';
import { lightControl, roughnessControl } from './parts/controls';
import { Solid } from './parts/Solid';

const POLAR = { width: 440, height: 260, x: 220, y: 236, radius: 190 };

const ANGLES = steps(radians(-89.5), radians(89.5), 359);

function at(angle: number, radius: number): Point {
  return [
    POLAR.x + POLAR.radius * radius * Math.sin(angle),
    POLAR.y - POLAR.radius * radius * Math.cos(angle),
  ];
}

export default {
  controls: [
    lightControl(45),
    roughnessControl(0.35),
    {
      name: 'metalness',
      label: 'Metalness',
      min: 0,
      max: 1,
      step: 0.01,
      value: 0.3,
    },
    {
      name: 'turn',
      label: 'Turn',
      min: -180,
      max: 180,
      step: 1,
      unit: '°',
      value: 25,
    },
  ],
  async draw(values, { evaluate, set }) {
    const [terms, solid] = await Promise.all([
      evaluate(ANGLES.map((angle) => lobeQuery(values, direction(angle)))),
      measureLobe(values, evaluate),
    ]);
    const outline = (heights: number[]): Point[] => [
      at(0, 0),
      ...heights.map((value, index) => at(ANGLES[index], lobeRadius(value))),
      at(0, 0),
    ];
    const rings = [0.1, 1, 10].map((value) => {
      const arc = steps(-Math.PI / 2, Math.PI / 2, 49).map((angle) => at(angle, lobeRadius(value)));
      return [<Trace look="grid" points={arc} />, <Label at={[arc[0][0], POLAR.y + 16]}>{value}</Label>];
    });
    const light = radians(values.light);
    const dragLight = onDrag<SVGSVGElement>(({ clientX, clientY, currentTarget }) => {
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
        currentTarget.getScreenCTM()!.inverse(),
      );
      set('light', Math.round(Math.atan2(POLAR.x - x, POLAR.y - y) / radians(1)));
    });
    return (
      <div class="columns">
        <div>
          <Drawing
            extent={[POLAR.width, POLAR.height]}
            class="draggable"
            description="A polar plot of the BRDF: a round diffuse base, and a specular lobe opposite the light."
            {...dragLight}
          >
            {rings}
            <Trace hue="specular" look="curve area" points={outline(terms.map(({ brdf }) => brdf[0]))} />
            <Trace
              hue="diffuse"
              look="curve area opaque"
              points={outline(terms.map(({ brdf, specular }) => brdf[0] - specular[0]))}
            />
            <Trace look="guide" points={[at(light, 1.04), at(0, 0)]} />
            <Trace look="ray" points={[at(-Math.PI / 2, 1.1), at(Math.PI / 2, 1.1)]} />
            <g data-hue="n">
              <Trace look="ray" points={[at(0, 0), at(0, 1.04)]} />
              <Label at={[POLAR.x + 7, at(0, 1)[1]]} anchor="start" look="name">
                n
              </Label>
            </g>
            <g data-hue="l">
              <Trace look="curve" points={[at(-light, 1.04), at(0, 0)]} />
              <Disc at={at(-light, 1.04)} name="l" />
            </g>
          </Drawing>
          <Legend
            keys={[
              { hue: 'diffuse', text: 'Diffuse' },
              { hue: 'specular', text: 'With specular' },
              { mark: 'dashed', text: 'Mirror direction' },
            ]}
          />
        </div>
        <Solid lobe={solid} light={values.light} turn={values.turn} onTurn={(turn) => set('turn', turn)} />
      </div>
    );
  },
} satisfies View;
