import { Block, Board, Bracket, Slots, Words } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import type { Measured } from './dword-budget.model';
import { KIND_HUES, KIND_PARTS } from './parts/hues';

const [PER_ROW, TOP, HEIGHT] = [16, 0.8, 0.75];
const PLANETS = ['values', 'address', 'table'];
const TABLE = 2;

/** Cuts a run of DWORDs where a row ends. */
function rowsOf(from: number, to: number): number[][] {
  const end = (Math.floor(from / PER_ROW) + 1) * PER_ROW;
  return to > end ? [[from, end], ...rowsOf(end, to)] : [[from, to]];
}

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
    const startOf = (index: number): number =>
      parameters.slice(0, index).reduce((sum, { cost }) => sum + cost, 0);
    const used = startOf(parameters.length);
    const below = TOP + (most / PER_ROW) * HEIGHT + 0.2;
    const sum = `${parameters.map(({ cost }) => cost).join(' + ')} = ${used} DWORDs.`;
    const sentence = valid
      ? `${sum} The signature fits, and ${most - used} are left.`
      : `${sum} That is more than ${most}, so the signature cannot be created.`;
    return (
      <>
        <Board across={PER_ROW} down={below + HEIGHT} description={sentence}>
          <Bracket x={0} y={0} w={startOf(PLANETS.length)} text="The planets" over />
          <Slots
            x={0}
            y={TOP}
            h={HEIGHT}
            perRow={PER_ROW}
            slots={Array.from({ length: most }, () => ({ look: 'empty' }))}
            part="dword"
          />
          {parameters.map(({ kind, cost }, index) =>
            rowsOf(startOf(index), startOf(index + 1)).map(([from, to]) => (
              <Block
                x={from % PER_ROW}
                y={from < most ? TOP + Math.floor(from / PER_ROW) * HEIGHT : below}
                w={to - from}
                h={HEIGHT}
                text={PLANETS[index] ?? (way === TABLE ? 'matrices' : `matrix ${index - PLANETS.length + 1}`)}
                brief={cost}
                hue={KIND_HUES[kind]}
                look={from >= most ? 'fault' : index % 2 ? 'solid' : 'wash'}
                part={KIND_PARTS[kind]}
              />
            )),
          )}
          <Words
            x={PER_ROW / 2}
            y={below}
            w={PER_ROW / 2}
            h={HEIGHT}
            align="end"
            text={valid ? `${used} of ${most}` : `${used - most} too many`}
            fault={!valid}
          />
        </Board>
        <Outcome text={sentence} tone={valid ? undefined : 'fault'} />
      </>
    );
  },
} satisfies View<Measured>;
