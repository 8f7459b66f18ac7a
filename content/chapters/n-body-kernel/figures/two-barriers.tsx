import { Arrow, Block, Board, Lane, Marker, WAITING } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import { nameOf } from './parts/bodies';
import { DURATION, foundBy, momentOf, schedule, type Act } from './parts/two-threads';

const THREAD_Y = [0.75, 5];
const PLACE_Y = [2.35, 3.4];
const BARRIERS = [
  { text: '1st', part: 'group-barrier first-barrier' },
  { text: '2nd', part: 'group-barrier second-barrier' },
];

const hueOf = (body: number): number => (body < 2 ? 1 : 3);
/** The side of a thread's lane that faces shared memory. */
const threadEdge = (thread: number): number => THREAD_Y[thread] + 1 - thread;

export default {
  controls: [
    {
      name: 'missing',
      label: 'Barriers',
      options: ['Both', 'No 1st', 'No 2nd'],
      value: 1,
    },
    {
      name: 'speed',
      label: 'Speed of thread 1',
      min: 1,
      max: 3,
      step: 0.1,
      unit: '×',
      value: 2.5,
    },
  ],
  draw({ missing, speed }) {
    const { acts, barriers } = schedule([missing !== 1, missing !== 2], speed);
    const loads = acts.filter(({ kind }) => kind === 'load');
    const isWrong = (act: Act): boolean => act.kind === 'read' && foundBy(act, acts) !== nameOf(act.body);
    const wrong = acts.filter(isWrong);
    const sentence = !missing
      ? 'The faster thread waits at each barrier. Both threads read A, B, C and D, at any speed.'
      : wrong.length === 0
        ? 'Every read is right, but only by luck: the two threads happen to stay close together.'
        : missing === 1
          ? 'Thread 1 reads `tile[0]` before thread 0 has filled it. It finds rubbish in place of A, and later A in place of C.'
          : 'Thread 1 stores D while thread 0 still needs B. Thread 0 adds D twice, and never adds B.';
    return (
      <>
        <Board across={DURATION} down={6} lanes description={sentence}>
          {[0, 1].map((index) => (
            <>
              <Lane y={THREAD_Y[index]} name={`Thread ${index}`} />
              <Lane y={PLACE_Y[index]} name={`tile[${index}]`} part="groupshared" />
            </>
          ))}
          {loads.map(({ thread, body, end }) => {
            const until = loads.find((next) => next.body === body + 2)?.end ?? DURATION;
            return (
              <>
                <Block
                  x={end}
                  y={PLACE_Y[thread]}
                  w={until - end}
                  text={nameOf(body)}
                  hue={hueOf(body)}
                  part="groupshared"
                />
                <Arrow
                  from={[end - 0.12, threadEdge(thread)]}
                  to={[end + 0.12, PLACE_Y[thread] + thread]}
                  hue={hueOf(body)}
                />
              </>
            );
          })}
          {acts.map((act) => {
            const place = {
              x: act.start,
              y: THREAD_Y[act.thread],
              w: act.end - act.start,
            };
            if (act.kind === 'wait') return <Block {...place} {...WAITING} part="group-barrier" />;
            if (act.kind === 'load') return <Block {...place} text="loads" brief={act.thread ? '↑' : '↓'} />;
            const found = foundBy(act, acts);
            return (
              <Block
                {...place}
                text={`reads ${found}`}
                brief={found}
                hue={hueOf(act.body)}
                look={isWrong(act) ? 'fault' : 'solid'}
              />
            );
          })}
          {wrong.map((read) => (
            <Arrow
              from={[momentOf(read), PLACE_Y[read.body % 2] + 0.5]}
              to={[momentOf(read), threadEdge(read.thread)]}
              look="fault"
            />
          ))}
          {barriers.map(({ time, which }) => (
            <Marker x={time} {...BARRIERS[which]} />
          ))}
        </Board>
        <Outcome text={sentence} tone={wrong.length > 0 ? 'fault' : missing ? undefined : 'good'} />
      </>
    );
  },
} satisfies View;
