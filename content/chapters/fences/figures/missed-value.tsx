import { Board, Lane, Marker } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import { describeWait, queueOf, SPAN } from './parts/queue';
import { Staircase, Tape, timeControl, Verdicts } from './parts/Tape';

const ITEMS = queueOf('F1 S1 F2 S2 F3 S3');

export default {
  controls: [
    {
      name: 'exact',
      label: 'Wait until',
      options: ['At least 1', 'Exactly 1'],
      value: 1,
    },
    timeControl(10.5),
  ],
  draw({ exact, now }, { set }) {
    const wait = { value: 1, frame: 1, exact: exact === 1 };
    const outcome = describeWait(ITEMS, wait, now);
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
          <Tape items={ITEMS} y={0.7} now={now} />
          <Staircase items={ITEMS} y={1.9} />
          <Verdicts items={ITEMS} wait={wait} y={4.15} />
          <Marker x={now} text="first look" />
        </Board>
        <Outcome {...outcome} />
      </>
    );
  },
} satisfies View;
