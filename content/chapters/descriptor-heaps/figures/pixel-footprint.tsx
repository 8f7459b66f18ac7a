import { Outcome, Readouts } from '../../../../components/instrument/readings';
import { Drawing, Legend } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';

const [POINT, ANISOTROPIC] = [0, 2];
/** In texels of mip 0, each of which is drawn `TEXEL` wide. */
const [ACROSS, DOWN, TEXEL] = [40, 16, 11];
const CENTRE = [18.3, 7.7];

/** The first of the texels, along one axis, that a filter reads. Linear takes the two nearest centres. */
const firstTexel = (at: number, side: number, filter: number): number =>
  Math.floor(at / side - (filter === POINT ? 0 : 0.5));

function gridOf(side: number): string {
  const lines = (end: number, line: (at: number) => string): string =>
    Array.from({ length: end / side + 1 }, (_, index) => line(index * side * TEXEL)).join('');
  return lines(ACROSS, (x) => `M${x} 0V${DOWN * TEXEL}`) + lines(DOWN, (y) => `M0 ${y}H${ACROSS * TEXEL}`);
}

export default {
  controls: [
    {
      name: 'filter',
      label: 'Filter',
      options: ['Point', 'Linear', 'Anisotropic'],
      value: 1,
    },
    {
      name: 'stretch',
      label: 'Footprint',
      options: ['1 × 1', '2 × 1', '4 × 1', '8 × 1'],
      value: 3,
    },
  ],
  draw({ filter, stretch }) {
    const length = 2 ** stretch;
    const [mip, count] = filter === ANISOTROPIC ? [0, length] : [stretch, 1];
    const [side, reach] = [2 ** mip, filter === POINT ? 1 : 2];
    const samples = Array.from({ length: count }, (_, index) => CENTRE[0] + index - (count - 1) / 2);
    const [left, right] = [samples[0], samples[count - 1]].map((x) => firstTexel(x, side, filter));
    const [width, height] = [(right - left + reach) * side, reach * side];
    const sentence =
      filter === ANISOTROPIC
        ? 'The samples follow the footprint, in a fine mip. They read little more than the pixel covers.'
        : mip === 0
          ? 'The pixel covers about one texel, so the finest mip fits it well.'
          : `A texel of mip ${mip} is as long as the footprint, but also wider. Colours from outside are mixed in.`;
    return (
      <>
        <Drawing
          extent={[ACROSS * TEXEL, DOWN * TEXEL]}
          class="diagram"
          style={{ overflow: 'visible' }}
          description={sentence}
        >
          <rect
            class="area"
            data-hue={6}
            data-part="texels"
            x={left * side * TEXEL}
            y={firstTexel(CENTRE[1], side, filter) * side * TEXEL}
            width={width * TEXEL}
            height={height * TEXEL}
          />
          <path class="grid" d={gridOf(1)} />
          <path class="grid" style={{ stroke: 'var(--line-strong)', opacity: 0.6 }} d={gridOf(side)} />
          <g data-hue={2} data-part="footprint">
            <rect
              class="curve"
              fill="none"
              x={(CENTRE[0] - length / 2) * TEXEL}
              y={(CENTRE[1] - 0.5) * TEXEL}
              width={length * TEXEL}
              height={TEXEL}
              rx={TEXEL / 2}
            />
            {samples.map((x) => (
              <circle class="solid" cx={x * TEXEL} cy={CENTRE[1] * TEXEL} r={2.4} />
            ))}
          </g>
        </Drawing>
        <Legend
          keys={[
            { text: 'One pixel’s footprint', hue: '2' },
            { text: 'Texels that are read', hue: '6' },
          ]}
        />
        <Readouts
          of={[
            { name: 'Mip', value: mip, part: 'mipmap' },
            { name: 'Samples', value: count },
          ]}
        />
        <Outcome text={sentence} />
      </>
    );
  },
} satisfies View;
