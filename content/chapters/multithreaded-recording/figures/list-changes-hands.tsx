import { Arrow, Block, Board, Lane, Words } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';

const [SLEEP, SUBMIT, RUN, ACROSS] = [20, 11, 8, 52];

export default {
  controls: [
    {
      name: 'atomic',
      label: 'Wait with',
      options: ['Sleep(20)', 'An atomic'],
      value: 1,
    },
    {
      name: 'time',
      label: 'Recording',
      min: 10,
      max: 28,
      step: 1,
      unit: 'ms',
      value: 24,
    },
  ],
  draw({ atomic, time }, { set }) {
    const wakes = atomic ? time : SLEEP;
    const early = wakes < time;
    const [runs, done] = [wakes + SUBMIT, wakes + SUBMIT + RUN];
    const sentence = atomic
      ? 'The main thread goes on when it reads the new value. It is never early, and it sees every write.'
      : early
        ? 'The sleep ends first. The main thread submits a list that the other thread is still recording.'
        : 'The worker happens to finish first. But no arrow joins the threads, so nothing guarantees it.';
    return (
      <>
        <Board across={ACROSS} down={4.6} lanes description={sentence} onPoint={(x) => set('time', x)}>
          <Lane y={0} name="Worker" part="cpu" />
          <Block x={0} y={0} w={time} hue="cpu" look="solid" text="Records" part="recording" />
          <Lane y={1.8} name="Main" part="cpu" />
          <Block x={0} y={1.8} w={wakes} look="idle" text={atomic ? 'waits' : 'sleeps'} />
          <Block
            x={wakes}
            y={1.8}
            w={SUBMIT}
            hue="cpu"
            look={early ? 'fault' : 'solid'}
            text="Submit"

            part="submission"
          />
          {atomic > 0 && <Arrow from={[time, 1]} to={[time, 1.8]} hue={3} part="atomic" />}
          {atomic > 0 && (
            <Words x={time + 1} y={1} w={12} h={0.8} align="start" hue={3} text="atomic" part="atomic" />
          )}
          <Lane y={3.6} name="GPU" part="gpu" />
          {early ? (
            <Block x={wakes} y={0} w={Math.min(time - wakes, SUBMIT)} look="fault" />
          ) : (
            <>
              <Block x={time} y={0} w={done - time} look="idle" text="waits" />
              <Arrow from={[runs, 2.8]} to={[runs, 3.6]} part="submission" />
              <Words x={done - 10} y={1} w={9} h={0.8} align="end" hue="gpu" text="fence" part="fence" />
              <Block x={runs} y={3.6} w={RUN} hue="gpu" look="solid" text="Runs" />
              <Arrow from={[done, 3.6]} to={[done, 1]} hue="gpu" part="fence" />
              <Block x={done} y={0} w={ACROSS - done} hue="cpu" text="Records" brief="" />
            </>
          )}
        </Board>
        <Outcome text={sentence} tone={atomic ? 'good' : early ? 'fault' : undefined} />
      </>
    );
  },
} satisfies View;
