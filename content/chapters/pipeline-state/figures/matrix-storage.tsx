import { Arrow, Board, Bracket, Slots, Words, type Content } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import type { Measured } from './matrix-storage.model';

const HUES = [1, 3, 4, 2];
const [HEIGHT, TOP, MEMORY, WIDE, RIGHT] = [0.7, 0.65, 4.7, 6.4, 9.6];
const INDICES = Array.from({ length: 16 }, (_, index) => index);

const across = (index: number): number => 4 * (index % 4) + Math.floor(index / 4);

export default {
  controls: [
    { name: 'transposed', label: 'Transpose on the CPU', value: 0 },
    { name: 'rowMajor', label: 'Declare it row_major', value: 0 },
  ],
  draw({ transposed, rowMajor }, { measured }) {
    // A number keeps the colour of the row that it began in.
    const cellsOf = (swapped: number): Content[] =>
      measured[swapped].map((value, index) => {
        const row = Math.floor((swapped ? across(index) : index) / 4);
        return {
          text: value,
          hue: HUES[row],
          look: row === 3 ? 'solid' : 'wash',
          part: row === 3 ? 'translation' : undefined,
        };
      });
    const memory = cellsOf(transposed);
    const read = INDICES.map((index) => memory[rowMajor ? index : across(index)]);
    const right = transposed !== rowMajor;
    const moved = read
      .slice(12, 15)
      .map(({ text }) => text)
      .join(', ');
    const sentence = right
      ? `The shader has the matrix that you made. \`mul(v, M)\` moves the point (0, 0, 0) to (${moved}).`
      : `${transposed ? 'The two cures cancel.' : 'Rows became columns.'} \`mul(v, M)\` no longer moves the point: the translation changes its w instead.`;
    const foot = TOP + 4 * HEIGHT;
    return (
      <>
        <Board across={16} down={MEMORY + 1.7} description={sentence}>
          <Words x={0} y={0} w={WIDE} h={0.6} text="On the CPU" />
          <Slots x={0} y={TOP} w={WIDE} h={HEIGHT} perRow={4} slots={cellsOf(0)} />
          <Words x={RIGHT} y={0} w={WIDE} h={0.6} text="In the shader" fault={!right} />
          <Slots x={RIGHT} y={TOP} w={WIDE} h={HEIGHT} perRow={4} slots={read} />
          <Arrow from={[0.8, foot]} to={[0.8, MEMORY]} />
          <Words
            x={1.3}
            y={foot}
            w={6.5}
            h={MEMORY - foot}
            align="start"
            text={`written by ${transposed ? 'columns' : 'rows'}`}
          />
          <Arrow from={[15.2, MEMORY]} to={[15.2, foot]} />
          <Words
            x={8.2}
            y={foot}
            w={6.5}
            h={MEMORY - foot}
            align="end"
            text={`read by ${rowMajor ? 'rows' : 'columns'}`}
          />
          <Slots x={0} y={MEMORY} h={0.9} slots={memory} />
          <Bracket
            x={0}
            y={MEMORY + 0.9}
            w={16}
            text="16 floats in the constant buffer"
            part="constant-buffer"
          />
        </Board>
        <Outcome text={sentence} tone={right ? 'good' : 'fault'} />
      </>
    );
  },
} satisfies View<Measured>;
