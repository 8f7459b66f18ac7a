import type { View } from '../../../../components/instrument/view';
import { queueOf, type Item } from './parts/queue';
import { timeControl } from './parts/Tape';
import { WaitChart } from './parts/WaitChart';

/** `value` is what was signalled for frame 2. */
const SCHEMES = [
  { name: 'Rising', queue: 'F1 S1 F2 S2 F3 S3', value: 2 },
  { name: 'Reused', queue: 'F1 S1 F2 S1 F3 S1', value: 1 },
  { name: 'Falling', queue: 'F1 F2 S2 F3 S1', value: 2 },
  { name: 'From CPU', queue: 'F1 - F2 - F3', value: 2, fromCpu: true },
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
      label: 'Signals',
      options: SCHEMES.map(({ name }) => name),
      value: 1,
    },
    timeControl(7.5),
  ],
  draw({ scheme, now }, { set }) {
    const { queue, value, fromCpu } = SCHEMES[scheme];
    return (
      <WaitChart
        queued={queueOf(queue)}
        fromCpu={fromCpu ? CPU_SIGNALS : undefined}
        wait={{ value, frame: 2 }}
        now={now}
        moment="wait begins"
        onPoint={(x) => set('now', x)}
      />
    );
  },
} satisfies View;
