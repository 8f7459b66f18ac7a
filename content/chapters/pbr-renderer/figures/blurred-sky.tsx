import { steps } from '../../../../src/light/vectors';
import { Board, Lane } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import { pathOf } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';
import { hexOf } from '../../../../components/ui/format';
import { meanLight, raysOf, spreadOf } from './parts/sky';

const [ACROSS, MIPS, ROW, STOPS] = [180, 6, 0.9, 121];
const WINDOWS = [
  { from: 44, to: 53, light: 1 },
  { from: 59, to: 68, light: 1 },
  { from: 74, to: 83, light: 1 },
  { from: 131, to: 140, light: 1 },
];

const roughnessOf = (mip: number): number => mip / (MIPS - 1);

const BACKGROUNDS = Array.from({ length: MIPS }, (_, mip) => {
  const rays = raysOf(roughnessOf(mip), mip > 0 ? 64 : 1);
  const colours = steps(0, ACROSS, mip > 1 ? 41 : STOPS).map((angle) => {
    const read = rays.map(({ from, to }) =>
      mip > 0
        ? meanLight(0, WINDOWS, angle + from, angle + to)
        : meanLight(0, WINDOWS, angle - 0.1, angle + 0.1),
    );
    const light = read.reduce((sum, each) => sum + each) / rays.length;
    return hexOf([0.012 + 0.98 * light, 0.02 + 0.75 * light, 0.05 + 0.35 * light]);
  });
  return `linear-gradient(to right, ${colours.join()})`;
});

export default {
  controls: [
    {
      name: 'roughness',
      label: 'Roughness',
      min: 0,
      max: 1,
      step: 0.2,
      value: 0.4,
    },
    {
      name: 'angle',
      label: 'Direction r',
      min: 5,
      max: 175,
      step: 1,
      unit: '°',
      value: 64,
    },
  ],
  draw({ roughness, angle }, { set }) {
    const chosen = Math.round(roughness * (MIPS - 1));
    const reach = spreadOf(roughness, 0.75);
    const [left, right] = [angle - reach, angle + reach];
    const texel = [angle, chosen + 0.5] as const;
    const sentence =
      chosen === 0
        ? 'The pixel reads one texel of mip 0. That is the sky itself, as a mirror shows it.'
        : `The pixel reads one texel of mip ${chosen}. That is mostly an average over ${Math.round(2 * reach)}° of the sky.`;
    return (
      <>
        <Board
          across={ACROSS}
          down={MIPS * ROW}
          lanes
          description={`A sky with four windows, blurred more in each mip. ${sentence}`}
          onPoint={(x, y) => (set('angle', x), set('roughness', roughnessOf(Math.floor(y / ROW))))}
        >
          {BACKGROUNDS.map((background, mip) => (
            <>
              <Lane
                y={mip * ROW}
                h={ROW}
                name={`Mip ${mip}`}
                hue={mip === chosen ? 'specular' : undefined}
                bare
              />
              <div
                class="lane"
                style={{
                  top: `${(100 * mip) / MIPS}%`,
                  height: `${100 / MIPS}%`,
                  width: '100%',
                  background: `${background} padding-box`,
                }}
              />
            </>
          ))}
          <svg viewBox={`0 0 ${ACROSS} ${MIPS}`} preserveAspectRatio="none" style={{ height: '100%' }}>
            {[
              { stroke: '#14161d', width: 2 },
              { stroke: '#fff', width: 0 },
            ].map(({ stroke, width }) => (
              <g stroke={stroke}>
                <path
                  vector-effect="non-scaling-stroke"
                  stroke-width={1.5 + width}
                  d={`${pathOf([[left, 0.5], [right, 0.5], texel])}Z`}
                />
                <path
                  vector-effect="non-scaling-stroke"
                  stroke-width={10 + width}
                  d={pathOf([texel, texel])}
                />
              </g>
            ))}
          </svg>
        </Board>
        <Outcome text={sentence} />
      </>
    );
  },
} satisfies View;
