import type { View } from '../../../../components/instrument/view';
import { queueOf } from './parts/queue';
import { timeControl } from './parts/Tape';
import { WaitChart } from './parts/WaitChart';

const ITEMS = queueOf('F1 S1 F2 S2 F3 S3');

export default {
  controls: [
    {
      name: 'exact',
      label: 'Wait until',
      options: ['At least 1', 'Exactly 1'],
      value: 1,
    },
    timeControl(11.5),
  ],
  draw({ exact, now }, { set }) {
    const wait = { value: 1, frame: 1, exact: exact === 1 };
    return (
      <WaitChart queued={ITEMS} wait={wait} now={now} moment="first look" onPoint={(x) => set('now', x)} />
    );
  },
} satisfies View;
