import { Arrow, Block, Board, Lane } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import { stepper, type View } from '../../../../components/instrument/view';
import type { Measured } from './copy-then-read.model';
import { ballOf } from './parts/balls';

const BALLS = 8;
const [VISIBLE, DRAWS] = [2.1, 4.3];

export default {
  controls: [
    { name: 'fresh', label: 'A fresh slot for each draw', value: 0 },
    stepper('step', 'Step', [1, 2 * BALLS], 4),
  ],
  draw({ fresh, step }, { measured }) {
    const done = measured[fresh].slice(0, step);
    const [writes, reads] = [done.slice(0, BALLS), done.slice(BALLS)];
    const { slot, ball } = done[step - 1];
    const draw = (reads.length || writes.length) - 1;
    const lost = writes.slice(0, -1).findLast((earlier) => earlier.slot === slot);
    const sentence =
      reads.length > 0
        ? `The GPU runs draw ${draw + 1}. It reads slot ${slot} now, and finds the view of ball ${ball}.`
        : `The CPU copies view ${ball} into slot ${slot}${lost ? `, over view ${lost.ball}` : ''}. Draw ${ball} records only the place of that slot.`;
    return (
      <>
        <Board across={BALLS} down={DRAWS + 1} lanes description={sentence}>
          <Lane y={0} name="Staging heap" bare part="staging" />
          <Lane y={VISIBLE} name="Visible heap" bare part="descriptor-heap" />
          <Lane y={DRAWS} name="Draws" part="command-list" />
          {Array.from({ length: BALLS }, (_, index) => {
            const held = writes.findLast((write) => write.slot === index);
            return (
              <>
                <Block x={index} y={0} {...ballOf(index + 1)} part="staging" />
                <Block
                  x={index}
                  y={VISIBLE}
                  {...(held && ballOf(held.ball))}
                  look={held ? 'solid' : 'empty'}
                  part="descriptor"
                />
              </>
            );
          })}
          {reads.length === 0 && (
            <Arrow from={[ball - 0.5, 1]} to={[slot + 0.5, VISIBLE]} hue="cpu" part="copy" />
          )}
          {writes.map((write, index) => {
            const read = reads[index];
            return (
              <>
                <Arrow
                  from={[index + 0.5, DRAWS]}
                  to={[write.slot + 0.5, VISIBLE + 1]}
                  hue={read && index === draw ? 'gpu' : undefined}
                  look={index === draw ? undefined : 'faint'}
                />
                <Block
                  x={index + 0.04}
                  y={DRAWS}
                  w={0.92}
                  round
                  {...(read ? ballOf(read.ball) : { text: '?' })}
                  look={!read ? 'outline' : read.ball === write.ball ? 'solid' : 'fault'}
                />
              </>
            );
          })}
        </Board>
        <Outcome text={sentence} tone={reads.length > 0 && ball !== draw + 1 ? 'fault' : undefined} />
      </>
    );
  },
} satisfies View<Measured>;
