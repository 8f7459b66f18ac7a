import { Arrow, Block, Board, Lane } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';

const [ACROSS, FRAME] = [64, 8];
const [DIRECT, COPY] = [0, 1.9];

export default {
  controls: [
    {
      name: 'way',
      label: 'Way',
      options: ['One queue', 'Wait', 'Check'],
      value: 2,
    },
    {
      name: 'time',
      label: 'Copy takes',
      min: 10,
      max: 38,
      step: 1,
      unit: 'ms',
      value: 21,
    },
  ],
  draw({ way, time }, { set }) {
    const copied = FRAME + time;
    const resumes = way === 2 ? FRAME : copied;
    const starts = [0];
    for (let start = resumes; start + FRAME <= ACROSS; start += FRAME) starts.push(start);
    const sentence = [
      `The copy takes its turn among the frames. For ${time} ms nothing is drawn.`,
      `The copy has its own queue, but the direct queue waits for it. For ${time} ms nothing is drawn.`,
      'Frames go on during the copy. The first one that starts after the signal uses the new texture.',
    ][way];
    const first = starts.find((start) => start >= copied)!;
    return (
      <>
        <Board
          across={ACROSS}
          down={COPY + 1}
          lanes
          description={sentence}
          onPoint={(x) => set('time', x - FRAME)}
        >
          <Lane y={DIRECT} name="Direct queue" part="gpu" />
          <Lane y={COPY} name="Copy queue" part="gpu" />
          {starts.map((start) => (
            <Block
              x={start}
              y={DIRECT}
              w={FRAME}
              {...(start < copied ? { hue: 8, text: 'old' } : { hue: 3, text: 'new' })}
            />
          ))}
          {way === 1 && <Block x={FRAME} y={DIRECT} w={time} look="idle" text="waits" />}
          <Block x={FRAME} y={way ? COPY : DIRECT} w={time} hue={3} look="solid" text="Copy" />
          {way > 0 && (
            <Arrow
              from={[copied, COPY]}
              to={[first + (way === 2 ? 1 : 0), DIRECT + 1]}
              hue={3}
              part="fence signal"
            />
          )}
        </Board>
        <Outcome text={sentence} tone={way === 2 ? 'good' : undefined} />
      </>
    );
  },
} satisfies View;
