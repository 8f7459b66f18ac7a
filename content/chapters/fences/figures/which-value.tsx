import { Arrow, Block, Board, Bracket, Marker, Words } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import { stepper, type View } from '../../../../components/instrument/view';
import { queueOf } from './parts/queue';
import { Tape } from './parts/Tape';

const ITEMS = queueOf('F1 S1 F2 S2 F3 S3');
const NEXT = 4;
/** A frame and its signal. */
const PITCH = 5;
const QUEUED = 3 * PITCH;

function judge(value: number, owner: number): { text: string; tone?: 'good' | 'fault' } {
  if (value === NEXT)
    return {
      text: 'Nobody has asked the queue to signal 4. The CPU sleeps for ever.',
      tone: 'fault',
    };
  if (value < owner)
    return {
      text: `Too soon. The GPU may still need the allocator for frame ${owner}.`,
      tone: 'fault',
    };
  if (value === NEXT - 1)
    return {
      text: 'Safe, but the queue is empty. The GPU is idle while the CPU records frame 4.',
    };
  if (value > owner)
    return {
      text: `Safe, but later than necessary. The allocator was free at ${owner}.`,
    };
  return {
    text: `Frame ${owner} has finished, so its allocator is free. The GPU still has work to do.`,
    tone: 'good',
  };
}

export default {
  controls: [
    stepper('value', 'Wait for', [0, NEXT], 2),
    { name: 'choice', label: 'Allocators', options: ['1', '2', '3'], value: 1 },
  ],
  draw({ value, choice }, { set }) {
    const owner = NEXT - (choice + 1);
    const now = Math.min(value * PITCH, QUEUED);
    const outcome = judge(value, owner);
    const from = (owner - 1) * PITCH + 1.5;
    return (
      <>
        <Board across={19} down={4.3} description={outcome.text} onPoint={(x) => set('value', x / PITCH)}>
          <Words x={from} y={0} w={17.5 - from} h={0.6} text="same allocator" part="command-allocator" />
          <Arrow
            from={[from, 1.6]}
            to={[17.5, 1.6]}
            bow={-0.9}
            look={value < owner ? 'fault' : undefined}
            part="command-allocator"
          />
          <Tape items={ITEMS} y={1.6} now={now} />
          <Block x={16} y={1.6} w={3} look="empty" text={`Frame ${NEXT}`} brief={`F${NEXT}`} />
          <Bracket x={15.9} y={2.65} w={3.1} text="next" />
          {now < QUEUED && (
            <Bracket x={now + 0.1} y={2.65} w={QUEUED - now - 0.1} text="still queued" part="gpu" />
          )}
          {value < NEXT && <Marker x={now} y={1.4} text="CPU wakes" below part="cpu stall" />}
        </Board>
        <Outcome {...outcome} />
      </>
    );
  },
} satisfies View;
