import { Arrow, Block, Board, Lane } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import type { Measured } from './table-visibility.model';

const STAGES = ['Compute', 'Vertex', 'Pixel'];
const [COMPUTE, VERTEX, PIXEL] = [0, 1, 2];
const BITS = ['NON_PIXEL', 'PIXEL'];
const bitOf = (stage: number): number => Number(stage === PIXEL);

/** In the order of the model's tables. */
const TABLES = [
  { name: 'Pixel', visibility: 'PIXEL', reader: PIXEL, seers: [PIXEL] },
  { name: 'Vertex', visibility: 'VERTEX', reader: VERTEX, seers: [VERTEX] },
  { name: 'All', visibility: 'ALL', reader: PIXEL, seers: [VERTEX, PIXEL] },
  { name: 'Compute', visibility: 'ALL', reader: COMPUTE, seers: [COMPUTE] },
];

export default {
  controls: [
    {
      name: 'table',
      label: 'Table',
      options: TABLES.map(({ name }) => name),
      value: 2,
    },
    {
      name: 'state',
      label: 'State',
      options: ['Non-pixel', 'Pixel', 'Both'],
      value: 1,
    },
  ],
  draw({ table, state }, { measured }) {
    const { visibility, reader, seers } = TABLES[table];
    const needs = measured[table];
    const has = (bit: number): boolean => state === bit || state === BITS.length;
    const missing = seers.find((stage) => needs[bitOf(stage)] && !has(bitOf(stage)));
    const sentence =
      missing === undefined
        ? 'The state has a bit for every stage that can see the table. The debug layer is silent.'
        : missing === reader
          ? `The ${STAGES[missing].toLowerCase()} shader reads the texture, and the \`${BITS[bitOf(missing)]}\` bit is missing.`
          : 'The vertex shader does not read the texture. But it can see the table, so `NON_PIXEL` is needed.';
    return (
      <>
        <Board across={3} down={5.7} lanes description={sentence}>
          <Lane y={0} name="Table" bare />
          <Block
            x={0}
            y={0}
            w={3}
            hue={6}
            text={`\`${visibility}\`, set for a ${reader === COMPUTE ? 'dispatch' : 'draw'}`}
            part="descriptor-table"
          />
          <Lane y={2} h={1.3} name="Shaders" bare />
          {STAGES.map((text, stage) => (
            <Block
              x={stage}
              y={2}
              h={1.3}
              hue={6}
              text={text}
              note={stage === reader ? 'sees, reads' : seers.includes(stage) ? 'only sees' : undefined}
              look={stage === reader ? 'solid' : seers.includes(stage) ? 'wash' : 'empty'}
            />
          ))}
          {seers.map((stage) => (
            <>
              <Arrow from={[stage + 0.5, 1]} to={[stage + 0.5, 2]} hue={6} part="visibility" />
              <Arrow
                from={[stage + 0.5, 3.3]}
                to={[stage + 0.5, 4.4]}
                hue={6}
                look={has(bitOf(stage)) ? undefined : 'fault'}
              />
            </>
          ))}
          <Lane y={4.4} h={1.3} name="State of texture" bare />
          {BITS.map((name, bit) => (
            <Block
              x={2 * bit}
              y={4.4}
              w={2 - bit}
              h={1.3}
              text={`\`${name}\``}
              note={has(bit) ? 'set' : needs[bit] ? 'missing' : 'not set'}
              look={has(bit) ? 'good' : needs[bit] ? 'fault' : 'empty'}
              part="resource-state"
            />
          ))}
        </Board>
        <Outcome text={sentence} tone={missing === undefined ? 'good' : 'fault'} />
      </>
    );
  },
} satisfies View<Measured>;
