import { Arrow, Block, Board, Words, type Look } from '../../../../components/instrument/board';
import { Outcome, Readouts } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import type { Measured } from './argument-to-bytes.model';
import { KIND_PARTS } from './parts/hues';

const COLUMNS = ['Arguments', 'Heap', 'Resources', 'Shader'];
const [ARGUMENTS, HEAP, RESOURCES, SHADER] = [0, 1.4, 2.8, 4.2];
/** The height of a DWORD, and the first row of each parameter. */
const DWORD = 0.66;
const TOPS = [0.7, 3.54, 5.06];
const PARTS = [KIND_PARTS.constants, KIND_PARTS.descriptor, KIND_PARTS.table];
const REGISTERS = [
  ['`b1`', 'Planet'],
  ['`b0`', 'Frame'],
  ['`t0`', 'surface'],
];

export default {
  controls: [
    {
      name: 'kind',
      label: 'Follow',
      options: ['Constants', 'Address', 'Table'],
      value: 2,
    },
    { name: 'planet', label: 'Draw', min: 1, max: 4, step: 1, value: 3 },
  ],
  draw({ kind, planet }, { measured: { costs, draws } }) {
    const { values, slot, map } = draws[planet - 1];
    const of = (parameter: number): object => ({
      hue: parameter + 1,
      part: PARTS[parameter],
    });
    const look = (parameter: number): Look => (parameter === kind ? 'solid' : 'wash');
    const rowOf = (index: number): number => TOPS[2] + index * DWORD;
    const middles = [TOPS[0] + 2 * DWORD, TOPS[1] + DWORD, rowOf(0.5)];
    const hops = [
      [0, ARGUMENTS, middles[0], SHADER, middles[0]],
      [1, ARGUMENTS, middles[1], RESOURCES, middles[1]],
      [1, RESOURCES, middles[1], SHADER, middles[1]],
      [2, ARGUMENTS, middles[2], HEAP, rowOf(slot + 0.5)],
      [2, HEAP, rowOf(slot + 0.5), RESOURCES, rowOf(slot + 0.5)],
      [2, RESOURCES, rowOf(slot + 0.5), SHADER, rowOf(1)],
    ];
    const sentence = [
      'The argument is the data: four values. The shader has nothing more to read.',
      'The argument is an address. The shader goes there, and reads the bytes of the buffer.',
      `The argument names slot ${slot}. The shader reads the descriptor there, and then the map \`${map}\`.`,
    ][kind];
    return (
      <>
        <Board across={SHADER + 1} down={rowOf(4)} description={sentence}>
          {COLUMNS.map((text, column) => (
            <Words x={column * HEAP - 0.15} y={0} w={1.3} h={0.6} text={text} />
          ))}
          {values.map((value, index) => (
            <Block
              x={0}
              y={TOPS[0] + index * DWORD}
              h={DWORD}
              text={value.toFixed(2).replace('-', '−')}
              look={look(0)}
              {...of(0)}
            />
          ))}
          <Block x={0} y={TOPS[1]} h={costs[1] * DWORD} text="address" look={look(1)} {...of(1)} />
          <Block x={RESOURCES} y={TOPS[1]} h={2 * DWORD} text="buffer" look={look(1)} {...of(1)} />
          <Block x={0} y={TOPS[2]} h={costs[2] * DWORD} text={`slot ${slot}`} look={look(2)} {...of(2)} />
          {draws.map((each) => {
            const shape = { y: rowOf(each.slot), h: DWORD, hue: 3 };
            const used: Look = each.slot === slot ? look(2) : 'empty';
            return (
              <>
                <Block
                  x={HEAP}
                  {...shape}
                  look={used}
                  text={`${each.slot}: SRV`}
                  part="descriptor descriptor-heap"
                />
                <Block x={RESOURCES} {...shape} look={used} text={each.map} />
              </>
            );
          })}
          {REGISTERS.map(([text, note], parameter) => (
            <Block
              x={SHADER}
              y={TOPS[parameter] + (parameter === 0 ? DWORD : 0)}
              h={2 * DWORD}
              text={text}
              note={note}
              look={look(parameter)}
              hue={parameter + 1}
              part="register"
            />
          ))}
          {hops.map(([parameter, left, from, right, to]) => (
            <Arrow
              from={[left + 1, from]}
              to={[right, to]}
              runs="across"
              look={parameter === kind ? undefined : 'faint'}
              {...of(parameter)}
            />
          ))}
        </Board>
        <Readouts
          of={[
            { name: 'Size in DWORDs', value: costs[kind], part: 'dword' },
            {
              name: 'Reads from memory',
              value: hops.filter(([parameter]) => parameter === kind).length - 1,
            },
          ]}
        />
        <Outcome text={sentence} />
      </>
    );
  },
} satisfies View<Measured>;
