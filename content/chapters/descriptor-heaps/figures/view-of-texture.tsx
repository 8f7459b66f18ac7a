import {
  Arrow,
  Block,
  Board,
  Bracket,
  Region,
  Slots,
} from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';

const SIDES = [256, 128, 64, 32];
/** Where each mip is drawn, in a board that is 12 across. */
const EDGES = [0.3, 5, 7.7, 9.9, 11.7];
const HEIGHTS = [2.2, 1.6, 1.25, 1.05];
const [TEXTURE, FLOOR] = [3, 6];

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
    const side = `${SIDES[first]} × ${SIDES[first]}`;
    const sentence = released
      ? 'The texture is gone, and the descriptor has not changed. It points at memory that is no longer yours.'
      : `Through this view, the shader sees a texture of ${side}. Nothing was copied to make it.`;
    const fields = [
      { text: '0x7A00…', note: 'address' },
      { text: 'sRGB', note: 'format' },
      { text: first, note: 'first mip' },
      { text: SIDES.length - first, note: 'mip count' },
    ];
    return (
      <>
        <Board across={12} down={FLOOR + 0.9} description={sentence}>
          <Region
            x={0}
            y={0}
            w={12}
            h={2.15}
            title="A descriptor, in one slot of a heap"
            hue={3}
            part="descriptor"
          />
          <Slots
            x={0.3}
            y={0.75}
            w={11.4}
            h={1.2}
            slots={fields.map((field) => ({ ...field, hue: 3 }))}
          />
          <Region
            x={0}
            y={TEXTURE}
            w={12}
            h={FLOOR + 0.9 - TEXTURE}
            title={released ? 'Freed memory' : 'The texture'}
            part="resource"
          />
          {SIDES.map((side, mip) => (
            <Block
              x={EDGES[mip]}
              y={FLOOR - HEIGHTS[mip]}
              w={EDGES[mip + 1] - EDGES[mip] - 0.1}
              h={HEIGHTS[mip]}
              text={released ? '' : `mip ${mip}`}
              note={released ? undefined : String(side)}
              hue={6}
              look={released ? 'idle' : mip >= first ? 'solid' : 'wash'}
              part="mipmap"
            />
          ))}
          <Arrow
            from={[1.7, 1.95]}
            to={[1.7, TEXTURE]}
            hue={3}
            look={released ? 'fault' : undefined}
          />
          <Arrow
            from={[7.4, 1.95]}
            to={[Math.max(EDGES[first] + 0.8, 4.4), FLOOR - HEIGHTS[first]]}
            hue={3}
            look="dashed"
          />
          <Bracket
            x={EDGES[first]}
            y={FLOOR}
            w={11.6 - EDGES[first]}
            text={released ? '?' : 'in view'}
            fault={released > 0}
          />
        </Board>
        <Outcome text={sentence} tone={released ? 'fault' : undefined} />
      </>
    );
  },
} satisfies View;
