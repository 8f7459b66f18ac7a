import type { VNode } from 'preact';
import { counted } from '../../../../src/text/counted';
import { Disc, Drawing, Label, onCircle } from '../../../../components/instrument/shapes';
import { stepper, type View } from '../../../../components/instrument/view';

const VISITORS = [
  { name: 'A', hue: '1' },
  { name: 'B', hue: '2' },
  { name: 'C', hue: '3' },
  { name: 'D', hue: '4' },
];
const LANES = VISITORS.length;
const OWN = 2;
const [MIDDLE_X, MIDDLE_Y, RADIUS] = [140, 105, 68];
const EXTENT = [2 * MIDDLE_X, 2 * MIDDLE_Y] as const;

const square = (look: string, x: number, y: number, side: number): VNode => (
  <rect class={look} x={x} y={y} width={side} height={side} rx={2} />
);

function Ring({ moves }: { moves: number }): VNode {
  const seated = VISITORS.map((_, lane) => VISITORS[(lane + moves) % LANES]);
  const order = seated.map(({ name }) => name).join(', ');
  return (
    <Drawing extent={EXTENT} description={`A ring of lanes, whose visitors are now ${order}.`}>
      <circle class="grid" fill="none" cx={MIDDLE_X} cy={MIDDLE_Y} r={RADIUS} />
      {seated.map(({ name, hue }, lane) => {
        const [x, y] = onCircle([MIDDLE_X, MIDDLE_Y], RADIUS, lane / LANES);
        const turn = `rotate(${(360 * (lane + 0.5)) / LANES} ${MIDDLE_X} ${MIDDLE_Y})`;
        return (
          <>
            <path class="ray" transform={turn} d={`M${MIDDLE_X + 4} ${MIDDLE_Y - RADIUS - 5}l-7 5l7 5`} />
            <rect class="seat" x={x - 36} y={y - 24} width={72} height={48} rx={8} />
            <text x={x - 29} y={y - 5}>
              Lane {lane}
            </text>
            <g data-hue="8">{[29, 12].map((left) => square('solid', x - left, y + 2, 14))}</g>
            <g data-hue={hue}>
              <Disc at={[x + 20, y + 6]} name={name} />
            </g>
          </>
        );
      })}
    </Drawing>
  );
}

function Pairs({ moves }: { moves: number }): VNode {
  const xOf = (lane: number): number => 48 + 56 * lane;
  const met = `Each visitor has met ${Math.min(moves + 1, LANES) * OWN} of the ${LANES * OWN} bodies`;
  return (
    <Drawing extent={EXTENT} description={`After ${counted(moves, 'move')}. ${met}.`}>
      {VISITORS.map((_, lane) => (
        <Label at={[xOf(lane) + 23, 44]}>Lane {lane}</Label>
      ))}
      {VISITORS.map(({ name, hue }, home) => (
        <g data-hue={hue}>
          <Disc at={[22, 65 + 32 * home]} name={name} />
          {VISITORS.map((_, lane) => {
            const arrival = (home - lane + LANES) % LANES;
            const look = arrival === moves ? 'solid' : arrival < moves ? 'area' : 'seat';
            return [0, 24].map((left) => square(look, xOf(lane) + left, 54 + 32 * home, 22));
          })}
        </g>
      ))}
      <Label at={[xOf(2) - 5, 198]}>{met}</Label>
    </Drawing>
  );
}

export default {
  controls: [stepper('moves', 'Moves', [0, LANES], 1)],
  draw: ({ moves }) => (
    <div class="columns">
      <Ring moves={moves} />
      <Pairs moves={moves} />
    </div>
  ),
} satisfies View;
