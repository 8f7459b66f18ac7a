import { radians, steps } from '../../../../src/light/vectors';
import { Outcome } from '../../../../components/instrument/readings';
import { Drawing, pathOf, type Point } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';
import { WIDTH } from '../../cook-torrance/figures/parts/directions';
import { Strip } from './parts/Strip';

const [HEIGHT, LEVEL, BASE, TEXEL] = [212, 116, 166, 27];
const [SIN, COS] = [Math.sin(radians(35)), Math.cos(radians(35))];
/** The first texel that the wall fills, and how many it fills. */
const [WALL, TALL] = [7, 2];
const WALL_X = WALL / COS;
const TEXELS = steps(-2, 14, 17).map(Math.round);
const FLOOR = steps(0.5, WIDTH - 0.5, WIDTH).map((x) => x / TEXEL);
const [SUNLIT, SHADED] = ['#f6e7c1', '#3a3d48'];

/** From the sun's coordinates, in texels: across its rays, and along them. */
const at = (across: number, depth: number): Point => [
  TEXEL * (across * COS + depth * SIN),
  LEVEL - TEXEL * (across * SIN - depth * COS),
];

/** Of the first thing that the ray through a texel's middle meets. */
function depthOf(texel: number): number {
  const across = texel + 0.5;
  return texel >= WALL && texel < WALL + TALL ? (WALL_X - across * COS) / SIN : (across * SIN) / COS;
}

export default {
  controls: [
    {
      name: 'bias',
      label: 'Bias',
      min: 0,
      max: 2,
      step: 0.05,
      unit: 'texels',
      hue: '1',
      value: 0,
    },
  ],
  draw({ bias }) {
    const inShadow = (x: number): boolean => depthOf(Math.floor(x * COS)) + bias < x * SIN;
    // Where a shadow begins or ends, in turn.
    const edges = [
      ...FLOOR.filter((x, index) => inShadow(x) !== (index > 0 && inShadow(FLOOR[index - 1]))),
      WIDTH / TEXEL,
    ];
    const shadows = edges.map((x, index) =>
      index % 2 ? `H${(TEXEL * x).toFixed(1)}` : `M${(TEXEL * x).toFixed(1)} ${LEVEL}`,
    );
    const acne = FLOOR.some((x) => x < WALL_X && inShadow(x));
    const loose = !inShadow(FLOOR.find((x) => x > WALL_X)!);
    const sentence = acne
      ? 'Part of the floor lies behind its own texel, so it is in its own shadow.'
      : loose
        ? 'The wall’s depth is pushed through the floor. Light gets under the wall.'
        : 'The floor lies in front of its texels, and only the wall casts a shadow.';
    const rays = TEXELS.map((texel) =>
      pathOf([at(texel + 0.5, depthOf(texel) - 6), at(texel + 0.5, depthOf(texel))]),
    );
    const stored = TEXELS.map((texel) =>
      pathOf([texel, texel + 1].map((edge) => at(edge, depthOf(texel) + bias))),
    );
    return (
      <>
        <Drawing
          extent={[WIDTH, HEIGHT]}
          class="diagram"
          description={`The sun shines on a floor and a thin wall. Each texel of the shadow map keeps one depth. ${sentence}`}
        >
          <path class="ground" d={`M0 ${LEVEL}H${WIDTH}V${BASE}H0Z`} />
          <path class="ray faint" data-hue="l" d={rays.join('')} />
          <path class="ray" data-hue="l" d={`M0 ${LEVEL}H${WIDTH}`} />
          <path class="shadow" style={{ strokeLinecap: 'butt' }} d={shadows.join('')} />
          <path class="shadow" d={`M${TEXEL * WALL_X} ${LEVEL}v${(-TEXEL * TALL) / SIN}`} />
          <path class="curve" data-hue="1" data-part="shadow-map" d={stored.join('')} />
          <Strip
            y={190}
            name="The floor, in the picture"
            colours={FLOOR.map((x) => (inShadow(x) ? SHADED : SUNLIT))}
          />
        </Drawing>
        <Outcome text={sentence} tone={acne || loose ? 'fault' : 'good'} />
      </>
    );
  },
} satisfies View;
