import { Outcome } from '../../../../components/instrument/readings';
import { Drawing, Label } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';

const SIDES = [256, 128, 64, 32];
/** The middle of each mip, which is drawn at half a unit to the texel. */
const MIDDLES = [68, 174, 236, 286];
const [WIDTH, FIELD, FLOOR] = [312, 78, 220];

export default {
  controls: [
    {
      name: 'first',
      label: 'First mip',
      min: 0,
      max: SIDES.length - 1,
      step: 1,
      value: 1,
    },
    { name: 'released', label: 'Release the texture', value: 0 },
  ],
  draw({ first, released }) {
    const sentence = released
      ? 'The texture is gone, and the descriptor has not changed. It points at memory that is no longer yours.'
      : `Through this view, the shader sees a texture of ${SIDES[first]} × ${SIDES[first]}. Nothing was copied to make it.`;
    const fields = [
      ['address', '0x7A00…'],
      ['format', 'sRGB'],
      ['first mip', first],
      ['mip count', SIDES.length - first],
    ];
    const pointer = (from: number, x: number, mip: number): string =>
      `M${from} 58C${from} 84 ${x} 62 ${x} ${FLOOR - SIDES[mip] / 2 - 2}m-4-6l4 6l4-6`;
    return (
      <>
        <Drawing extent={[WIDTH, FLOOR + 34]} widest={23} description={sentence}>
          <g data-hue={3} data-part="descriptor">
            <Label at={[WIDTH / 2, 11]} look="name">
              The descriptor
            </Label>
            {fields.map(([name, value], index) => (
              <g transform={`translate(${(index + 0.5) * FIELD} 20)`}>
                <rect class="area" x={1 - FIELD / 2} width={FIELD - 2} height={38} rx={4} />
                <Label at={[0, 16]} look="name">
                  {value}
                </Label>
                <Label at={[0, 31]}>{name}</Label>
              </g>
            ))}
            <g style={released ? { '--hue': 'var(--fault)' } : undefined}>
              <path class="ray" d={pointer(FIELD / 2, FIELD / 2, 0)} />
              <path class="ray" d={pointer(2.5 * FIELD, MIDDLES[first], first)} />
            </g>
          </g>
          {SIDES.map((side, mip) => {
            const [x, half] = [MIDDLES[mip], side / 4];
            const square = `M${x - half} ${FLOOR}v${-2 * half}h${2 * half}V${FLOOR}Z`;
            return released ? (
              <path class="guide" d={square} />
            ) : (
              <g data-hue={6} data-part="resource mipmap">
                <g class={mip < first ? 'faint' : undefined}>
                  <path class="ray area" d={square} />
                  <circle class="solid" cx={x} cy={FLOOR - half} r={0.75 * half} />
                  <circle class="seat" cx={x} cy={FLOOR - half} r={0.35 * half} />
                </g>
                <Label at={[x, FLOOR + 16]} look={mip < first ? undefined : 'name'}>
                  mip {mip}
                </Label>
                <Label at={[x, FLOOR + 30]}>{side}</Label>
              </g>
            );
          })}
          {released > 0 && <Label at={[WIDTH / 2, FLOOR + 20]}>Freed memory</Label>}
        </Drawing>
        <Outcome text={sentence} tone={released ? 'fault' : undefined} />
      </>
    );
  },
} satisfies View;
