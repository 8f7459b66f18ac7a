import {
  Arrow,
  Block,
  Board,
  Bracket,
  Marker,
  Slots,
  type Content,
} from '../../../../components/instrument/board';
import { Lines, Outcome } from '../../../../components/instrument/readings';
import { stepper, type View } from '../../../../components/instrument/view';

/** The commands of each frame. Real frames have hundreds. */
const LENGTHS = [4, 3, 4];
const SLOTS = 12;
const CALLS = [
  'allocator.Reset();',
  'list.Reset(allocator, null);',
  'drawScene(list, frame);',
  '// Close, submit and wait.',
];

export default {
  controls: [
    stepper('step', 'Step', [1, 12], 11),
    { name: 'resets', label: 'Reset the allocator', value: 0 },
  ],
  draw({ step, resets }) {
    const slots = Array.from({ length: SLOTS }, (): Content => ({ look: 'empty' }));
    let [begin, end, position] = [0, 0, 0];
    for (let past = 0; past < step; past++) {
      const [frame, call] = [Math.floor(past / 4) + 1, past % 4];
      if (call === 0 && resets) {
        for (const slot of slots.slice(0, position)) slot.look = 'outline';
        position = 0;
      }
      if (call === 1) begin = end = position;
      if (call === 2) {
        end = position += LENGTHS[frame - 1];
        for (let index = begin; index < end; index++)
          slots[index] = { look: 'solid', hue: frame, text: frame };
      }
    }

    const [frame, call] = [Math.ceil(step / 4), (step - 1) % 4];
    const text = [
      resets
        ? 'The write position goes back to the start. Nothing is erased.'
        : 'This call is left out, so the write position stays where it is.',
      'The list forgets its last recording, and begins a new one at the write position.',
      `Frame ${frame} writes ${end - begin} commands ${resets && frame > 1 ? 'over the old ones' : 'into new memory'}.`,
      `The GPU runs the commands of frame ${frame}. They stay in memory afterwards.`,
    ][call];
    const list = Math.min(Math.max((begin + end) / 2 - 2, 0), SLOTS - 4);
    return (
      <>
        <Lines
          of={CALLS.map((line, index) => ({
            text: line,
            look: index === 0 && !resets ? 'removed' : index === call ? 'current' : undefined,
          }))}
        />
        <Board across={SLOTS} down={4.6} description={text}>
          <Block x={list} y={0} w={4} h={1.1} text="The list" note="begin and end" part="command-list" />
          <Arrow from={[list + 1, 1.1]} to={[begin + 0.08, 2]} part="command-list" />
          <Arrow from={[list + 3, 1.1]} to={[Math.max(end - 0.08, begin + 0.08), 2]} part="command-list" />
          <Slots x={0} y={2} slots={slots} part="command-allocator" />
          <Marker x={position} y={2} h={1.8} text="write position" below part="write-position" />
          <Bracket x={0} y={3.85} w={SLOTS} text="The allocator" part="command-allocator" />
        </Board>
        <Outcome text={text} />
      </>
    );
  },
} satisfies View;
