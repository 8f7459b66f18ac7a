import { Board, Lane, Marker } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import { describeWait, queueOf, SPAN, type Item } from './parts/queue';
import { Staircase, Tape, timeControl, Verdicts } from './parts/Tape';

/** `value` is what was signalled for frame 2. */
const SCHEMES = [
  { name: 'Rising', queue: 'F1 S1 F2 S2 F3 S3', value: 2 },
  { name: 'Reused', queue: 'F1 S1 F2 S1 F3 S1', value: 1 },
  { name: 'Falling', queue: 'F1 F2 S2 F3 S1', value: 2 },
  { name: 'CPU', queue: 'F1 - F2 - F3', value: 2 },
];
/** The CPU signals as it submits, which is long before the GPU has finished. */
const CPU_SIGNALS = [1, 2, 3].map((value): Item => ({
  kind: 'signal',
  value,
  x: 2 * value - 1,
  w: 0,
}));

export default {
  controls: [
    {
      name: 'scheme',
      label: 'Values',
      options: SCHEMES.map(({ name }) => name),
      value: 1,
    },
    timeControl(7.5),
  ],
  draw({ scheme, now }, { set }) {
    const { name, queue, value } = SCHEMES[scheme];
    const queued = queueOf(queue);
    const items = name === 'CPU' ? [...queued, ...CPU_SIGNALS] : queued;
    const wait = { value, frame: 2 };
    const outcome = describeWait(items, wait, now);
    return (
      <>
        <Board
          across={SPAN}
          down={5.15}
          lanes
          description={outcome.text}
          onPoint={(x) => set('now', x)}
        >
          <Lane y={0.7} name="Queue" part="gpu" />
          <Tape items={queued} y={0.7} now={now} />
          <Staircase items={items} y={1.9} />
          <Verdicts items={items} wait={wait} y={4.15} />
          <Marker x={now} text="wait begins" />
        </Board>
        <Outcome {...outcome} />
      </>
    );
  },
} satisfies View;
