import {
  Board,
  Bracket,
  Slots,
  Words,
  type Content,
} from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import type { Measured } from './dword-budget.model';
import { KIND_HUES, KIND_PARTS } from './parts/hues';

const [PER_ROW, TOP, HEIGHT] = [16, 0.8, 0.75];

export default {
  controls: [
    {
      name: 'way',
      label: 'Pass as',
      options: ['Constants', 'Addresses', 'Table'],
      value: 0,
    },
    { name: 'matrices', label: 'Matrices', min: 0, max: 4, step: 1, value: 3 },
  ],
  draw({ way, matrices }, { measured: { most, signatures } }) {
    const { parameters, valid } = signatures[way][matrices];
    const used = parameters.flatMap(({ kind, cost }, index) =>
      Array.from({ length: cost }, (_, dword): Content => ({
        text: dword === 0 ? index : '',
        look: dword === 0 ? 'solid' : 'wash',
        hue: KIND_HUES[kind],
        part: `dword ${KIND_PARTS[kind]}`,
      })),
    );
    const slots = Array.from(
      { length: most },
      (_, dword): Content => used[dword] ?? { look: 'empty' },
    );
    const excess = used.slice(most).map((): Content => ({ look: 'fault' }));
    const planets = signatures[way][0].parameters.reduce(
      (sum, { cost }) => sum + cost,
      0,
    );
    const below = TOP + (most / PER_ROW) * HEIGHT + 0.2;
    const sum = `${parameters.map(({ cost }) => cost).join(' + ')} = ${used.length} DWORDs.`;
    const sentence = valid
      ? `${sum} The signature fits, and ${most - used.length} are left.`
      : `${sum} That is more than ${most}, so the signature cannot be created.`;
    return (
      <>
        <Board across={PER_ROW} down={below + HEIGHT} description={sentence}>
          <Bracket x={0} y={0} w={planets} text="The planets" over />
          <Slots x={0} y={TOP} h={HEIGHT} perRow={PER_ROW} slots={slots} />
          <Slots
            x={0}
            y={below}
            h={HEIGHT}
            w={PER_ROW}
            perRow={PER_ROW}
            slots={excess}
          />
          <Words
            x={PER_ROW / 2}
            y={below}
            w={PER_ROW / 2}
            h={HEIGHT}
            align="end"
            text={valid ? `${used.length} of ${most}` : `${excess.length} too many`}
            fault={!valid}
          />
        </Board>
        <Outcome text={sentence} tone={valid ? undefined : 'fault'} />
      </>
    );
  },
} satisfies View<Measured>;
