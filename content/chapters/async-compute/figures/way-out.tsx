import { Board, Arrow, Block, Lane, Marker } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import { placeOf } from './parts/jobs';
import { QueueLane } from './parts/lanes';
import type { Measured } from './way-out.model';

const [DIRECT_Y, MAIN_Y, COMPUTE_Y] = [0.7, 2.3, 3.9];
const WAITS = [
  { text: 'drains direct', brief: 'drains', part: 'drain-direct' },
  { text: 'joins', brief: 'join', part: 'join-worker' },
  { text: 'drains compute', brief: 'drains', part: 'drain-compute' },
];

export default {
  controls: [
    {
      name: 'left',
      label: 'Leave out',
      options: ['Nothing', 'Signal', 'Last wait'],
      value: 0,
    },
  ],
  draw({ left }, { measured }) {
    const { waits, steps, frames, deadlock } = measured[left];
    const span = measured[0].steps.at(-1)!.end + 1;
    const [drained, freed] = [waits[0].end, waits.at(-1)!.end];
    const [last, lastFrame] = [measured[0].steps.at(-1)!, frames.at(-1)!.n];
    const inUse = steps.filter(({ end }) => end > freed + 0.1);
    const sentence = deadlock
      ? `Step ${last.n} waits for frame ${lastFrame + 1}, which will never come. The main thread waits for step ${last.n} for ever.`
      : inUse.length > 0
        ? `The worker thread has ended, but its steps have not. The buffers are freed while step ${inUse[0].n} uses them.`
        : `The CPU’s signal lets step ${last.n} run without frame ${lastFrame + 1}. Then the buffers can be freed.`;
    return (
      <>
        <Board lanes across={span} down={COMPUTE_Y + 1} description={sentence}>
          <QueueLane y={DIRECT_Y} span={span} kind="Frame" jobs={frames} lookOf={() => 'solid'} />
          <Lane y={MAIN_Y} name="Main thread" part="cpu" />
          {waits.map((wait, index) => {
            const stuck = deadlock && index === waits.length - 1;
            return (
              <Block
                {...placeOf(stuck ? { ...wait, end: span } : wait, span)}
                y={MAIN_Y}
                {...WAITS[index]}
                look={stuck ? 'fault' : 'idle'}
              />
            );
          })}
          <QueueLane
            y={COMPUTE_Y}
            span={span}
            kind="Step"
            jobs={steps}
            lookOf={(step) => (!deadlock && inUse.includes(step) ? 'fault' : 'wash')}
          />
          <Arrow from={[drained, DIRECT_Y + 1]} to={[drained, MAIN_Y]} part="signal drain-direct" />
          {deadlock ? (
            <Block
              x={last.start}
              y={COMPUTE_Y}
              w={span - last.start}
              look="fault"
              text="waits"
              part="deadlock"
            />
          ) : (
            <Marker x={freed} text="Buffers freed" />
          )}
          {left === 0 && (
            <Arrow from={[drained, MAIN_Y + 1]} to={[last.start, COMPUTE_Y]} hue="cpu" part="cpu-signal" />
          )}
        </Board>
        <Outcome text={sentence} tone={left ? 'fault' : 'good'} />
      </>
    );
  },
} satisfies View<Measured>;
