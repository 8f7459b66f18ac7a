import type { VNode } from 'preact';
import { Outcome } from '../../../../components/instrument/readings';
import { Drawing, Label } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';

const [SIDE, TEXEL, TOP, GAP] = [11, 13, 22, 34];
const WIDTH = SIDE * TEXEL;
const INDICES = Array.from({ length: SIDE }, (_, index) => index);
const WEIGHTS = [0.25, 0.6, 1, 0.6, 0.25];
const LAMPS = [
  [2, 2],
  [8, 5],
  [3, 8],
];

type Image = (x: number, y: number) => number;

const shrunk: Image = (x, y) => Number(LAMPS.some((lamp) => lamp[0] === x && lamp[1] === y));

function blurred(image: Image, across: number, down: number): Image {
  return (x, y) =>
    WEIGHTS.reduce(
      (sum, weight, tap) => sum + weight * image(x + (tap - 2) * across, y + (tap - 2) * down),
      0,
    );
}

function Buffer({ left, image, title }: { left: number; image: Image; title: string }): VNode {
  return (
    <g transform={`translate(${left} ${TOP})`}>
      <Label at={[WIDTH / 2, -9]}>{title}</Label>
      <rect width={WIDTH} height={WIDTH} rx={4} fill="#14111f" stroke="#4a4660" />
      {INDICES.flatMap((y) =>
        INDICES.filter((x) => image(x, y) > 0).map((x) => (
          <rect
            x={x * TEXEL + 0.5}
            y={y * TEXEL + 0.5}
            width={TEXEL - 1}
            height={TEXEL - 1}
            rx={2}
            fill="#ff7dbd"
            opacity={Math.min(1, image(x, y) ** 0.8).toFixed(2)}
          />
        )),
      )}
    </g>
  );
}

export default {
  controls: [
    {
      name: 'rows',
      label: 'Rows finished',
      min: 0,
      max: SIDE,
      step: 1,
      steps: true,
      value: 4,
    },
  ],
  draw({ rows }) {
    const found: Image = (x, y) => (y < rows ? blurred(shrunk, 1, 0) : shrunk)(x, y);
    const lucky = LAMPS.every(([, y]) => y < rows);
    const sentence =
      rows === SIDE
        ? 'The column blur starts after the last row. Each light spreads both ways. A UAV barrier guarantees this.'
        : lucky
          ? 'The result is right, but only because the last rows hold no light. Nothing guarantees this.'
          : `The column blur starts after ${rows} of the ${SIDE} rows. A light below the line spreads only up and down.`;
    const line = TOP + rows * TEXEL;
    return (
      <>
        <Drawing
          class="diagram"
          style={{ maxWidth: '26rem' }}
          extent={[2 * WIDTH + GAP + 8, TOP + WIDTH + 4]}
          description={sentence}
        >
          <Buffer left={4} image={found} title="The column blur reads" />
          <Buffer left={4 + WIDTH + GAP} image={blurred(found, 0, 1)} title="and writes" />
          <path d={`M1 ${line}h${WIDTH + 6}`} stroke="#ffa757" stroke-width={2} data-part="uav-barrier" />
          <path class="ray" d={`M${WIDTH + 12} ${TOP + WIDTH / 2}h18m-5 -4l5 4l-5 4`} />
        </Drawing>
        <Outcome text={sentence} tone={rows === SIDE ? 'good' : lucky ? undefined : 'fault'} />
      </>
    );
  },
} satisfies View;
