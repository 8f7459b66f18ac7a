import { radians, steps } from '../../../../src/light/vectors';
import { Drawing, Label, pathOf, type Point } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';
import { hexOf, hexOfEncoded } from '../../../../components/ui/format';
import { arrowPath, towards, WIDTH } from '../../cook-torrance/figures/parts/directions';
import { Strip } from './parts/Strip';

const [HEIGHT, LEVEL, TEXELS, BUMPS] = [212, 98, 24, 2];
const PLACES = steps(0.5, TEXELS - 0.5, TEXELS).map((texel) => (texel * WIDTH) / TEXELS);
const WAVE = (2 * Math.PI * BUMPS) / WIDTH;
const STEEPEST = 0.6;

export default {
  controls: [
    {
      name: 'bumps',
      label: 'Bumps',
      min: 0,
      max: 1,
      step: 0.01,
      hue: 'n',
      value: 1,
    },
    {
      name: 'sun',
      label: 'Sun',
      min: -75,
      max: 75,
      step: 1,
      unit: '°',
      hue: 'l',
      value: -50,
    },
  ],
  draw({ bumps, sun }) {
    const tilts = PLACES.map((x) => Math.atan(-bumps * STEEPEST * Math.sin(WAVE * x)));
    const texels = tilts.map((tilt) =>
      hexOfEncoded([Math.sin(tilt), 0, Math.cos(tilt)].map((part) => (part + 1) / 2)),
    );
    const pixels = tilts.map((tilt) =>
      hexOf(Array(3).fill(0.8 * Math.max(Math.cos(tilt - radians(sun)), 0))),
    );
    const pretended = steps(0, WIDTH, 61).map((x): Point => [
      x,
      LEVEL + ((bumps * STEEPEST) / WAVE) * Math.cos(WAVE * x),
    ]);
    const [x, y] = towards(sun, 42, [WIDTH / 2, 52]);
    return (
      <Drawing
        extent={[WIDTH, HEIGHT]}
        class="diagram"
        description="A flat surface whose normals tilt from texel to texel. Where they tilt towards the sun, it is shaded brighter."
      >
        <path class="ground" d={`M0 ${LEVEL}H${WIDTH}v22H0Z`} />
        <path class="guide" d={pathOf(pretended)} />
        <path
          class="ray"
          data-hue="n"
          d={tilts.map((tilt, texel) => arrowPath(tilt / radians(1), 28, [PLACES[texel], LEVEL], 5)).join('')}
        />
        <g data-hue="l">
          <path class="curve" d={arrowPath(sun, 31, [WIDTH / 2, 52])} />
          <Label at={[x, y + 5]} look="vector">
            l
          </Label>
        </g>
        <Strip y={144} name="The normal map" colours={texels} part="normal-map" />
        <Strip y={190} name="The picture" colours={pixels} />
      </Drawing>
    );
  },
} satisfies View;
