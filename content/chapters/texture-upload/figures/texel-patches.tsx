import { Outcome } from '../../../../components/instrument/readings';
import { Drawing, Label } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';
import { HEIGHT, LIGHTHOUSE, Texels, WIDTH } from './parts/lighthouse';

const [SIDE, TEXEL, ACROSS, MEMORY, STRIP] = [4, 10, 340, 176, 22];
const [PER_ROW, COUNT] = [WIDTH / SIDE, WIDTH * HEIGHT];
const LEFT = (ACROSS - WIDTH * TEXEL) / 2;
const STEP = (ACROSS - 4) / COUNT;

function addressOf(x: number, y: number, patched: boolean): number {
  if (!patched) return y * WIDTH + x;
  const patch = Math.floor(y / SIDE) * PER_ROW + Math.floor(x / SIDE);
  return (patch * SIDE + (y % SIDE)) * SIDE + (x % SIDE);
}

export default {
  controls: [
    { name: 'patched', label: 'Stored in', options: ['Rows', 'Patches'], value: 0 },
    {
      name: 'patch',
      label: 'Square',
      min: 1,
      max: COUNT / SIDE ** 2,
      step: 1,
      steps: true,
      value: 6,
    },
  ],
  draw({ patched, patch }) {
    const memory: string[] = [];
    LIGHTHOUSE.forEach((row, y) =>
      [...row].forEach((texel, x) => (memory[addressOf(x, y, Boolean(patched))] = texel)),
    );
    const [x, y] = [((patch - 1) % PER_ROW) * SIDE, Math.floor((patch - 1) / PER_ROW) * SIDE];
    const length = patched ? SIDE ** 2 : SIDE;
    const pieces = Array.from(
      { length: SIDE ** 2 / length },
      (_, row) => 2 + STEP * addressOf(x, y + row, Boolean(patched)),
    );
    const [from, foot] = [LEFT + (x + SIDE / 2) * TEXEL, 2 + (y + SIDE) * TEXEL];
    const sentence = patched
      ? 'The 16 texels of the square lie side by side in memory. They can be fetched together.'
      : 'The 16 texels of the square lie in four separate pieces of memory, a whole row apart.';
    return (
      <>
        <Drawing
          class="diagram"
          style={{ maxWidth: '26rem' }}
          extent={[ACROSS, MEMORY + STRIP + 20]}
          description={sentence}
        >
          <g transform={`translate(${LEFT} 2) scale(${TEXEL})`}>
            <Texels rows={LIGHTHOUSE} />
          </g>
          <Label at={[LEFT - 8, 66]} anchor="end">
            Picture
          </Label>
          <g transform={`translate(2 ${MEMORY}) scale(${STEP} ${STRIP})`}>
            <Texels rows={[memory.join('')]} />
          </g>
          <Label at={[ACROSS / 2, MEMORY + STRIP + 16]}>Memory, from the first texel to the last</Label>
          {[4, 2].map((width) => (
            <path
              data-part="square"
              stroke={width === 4 ? 'var(--surface)' : 'var(--ink)'}
              stroke-width={width - 0.5}
              d={
                `M${LEFT + x * TEXEL} ${foot}v${-SIDE * TEXEL}h${SIDE * TEXEL}v${SIDE * TEXEL}z` +
                pieces
                  .map((left) => {
                    const to = left + (length * STEP) / 2;
                    return `M${from} ${foot}C${from} 160 ${to} 140 ${to} ${MEMORY - 2}M${left} ${MEMORY - 2}h${length * STEP}v${STRIP + 4}H${left}z`;
                  })
                  .join('')
              }
            />
          ))}
        </Drawing>
        <Outcome text={sentence} tone={patched ? 'good' : undefined} />
      </>
    );
  },
} satisfies View;
