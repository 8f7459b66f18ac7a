import { Block, Board, Lane, Marker } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import { describeWait, fenceAt, queueOf, SPAN, stretchesOf } from '../../fences/figures/parts/queue';
import { Tape, timeControl, Verdicts } from '../../fences/figures/parts/Tape';

const MISTAKES = [
  { name: 'None', direct: 'F1 S1 F2 S2 F3 S3', copy: '-', value: 2 },
  { name: 'Order', direct: 'S1 F1 S2 F2 S3 F3', copy: '-', value: 2 },
  { name: 'Value', direct: 'F1 S1 F2 S2 F3 S3', copy: '-', value: 1 },
  { name: 'Queue', direct: 'F1 - F2 - F3', copy: 'S1 S2 S3', value: 2 },
];

export default {
  controls: [
    {
      name: 'mistake',
      label: 'Mistake',
      options: MISTAKES.map(({ name }) => name),
      value: 1,
    },
    timeControl(7.5),
  ],
  draw({ mistake, now }, { set }) {
    const [direct, copy] = [MISTAKES[mistake].direct, MISTAKES[mistake].copy].map(queueOf);
    const items = [...direct, ...copy];
    const wait = { value: MISTAKES[mistake].value, frame: 2 };
    const outcome = describeWait(items, wait, now);
    return (
      <>
        <Board across={SPAN} down={5.4} lanes description={outcome.text} onPoint={(x) => set('now', x)}>
          <Lane y={0.7} name="Direct queue" part="gpu command-queue" />
          <Tape items={direct} y={0.7} now={now} />
          <Lane y={1.8} name="Copy queue" part="gpu command-queue" />
          <Tape items={copy} y={1.8} now={now} />
          <Lane y={3.3} name="Fence" part="fence" bare />
          {stretchesOf((time) => fenceAt(items, time)).map(({ x, w, value }) => (
            <Block x={x} y={3.3} w={w} text={value} look="outline" part="fence" />
          ))}
          <Verdicts items={items} wait={wait} y={4.4} />
          <Marker x={now} h={4.6} text="wait begins" />
        </Board>
        <Outcome {...outcome} />
      </>
    );
  },
} satisfies View;
