import { Arrow, Board, frameHue } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import { counted } from '../../../../src/text/counted';
import type { Measured } from './half-a-handshake.model';
import type { Job } from './parts/jobs';
import { BufferLanes, QueueLane, ROWS } from './parts/lanes';

export default {
  controls: [
    {
      name: 'missing',
      label: 'Who waits',
      options: ['Both', 'Steps', 'Frames'],
      value: 2,
    },
    { name: 'vsync', label: 'Vertical sync', value: 1 },
  ],
  draw({ missing, vsync }, { measured: { span, runs } }) {
    const { steps, frames, stepWaits, frameWaits } = runs[missing][vsync];
    const stepOf = (n: number): Job | undefined => steps.find((step) => step.n === n);
    const isEarly = ({ n, start }: Job): boolean => start < (stepOf(n)?.end ?? Infinity) - 0.05;
    const isLate = ({ n, end }: Job): boolean => end > (stepOf(n + 2)?.start ?? Infinity) + 0.05;
    const isWrong = (frame: Job): boolean => isEarly(frame) || isLate(frame);
    const [early, late] = [frames.filter(isEarly), frames.filter(isLate)];
    const sentence = late.length
      ? `The steps run ahead. Step ${late[0].n + 2} writes over result ${late[0].n} before frame ${late[0].n} has finished with it.`
      : early.length
        ? `The frames run ahead. ${early.length === frames.length ? 'All of them start' : `The first ${counted(early.length, 'frame')} start`} before their results are written.`
        : missing
          ? 'Every frame finds its result, but only because the steps are slower than the frames.'
          : `Every frame finds its result. At this speed, it is the ${stepWaits.length > 0 ? 'steps' : 'frames'} that keep having to wait.`;
    return (
      <>
        <Board lanes across={span} down={ROWS.all} description={sentence}>
          <QueueLane y={ROWS.compute} span={span} kind="Step" jobs={steps} waits={stepWaits} />
          <BufferLanes span={span} steps={steps} />
          <QueueLane
            y={ROWS.direct}
            span={span}
            kind="Frame"
            jobs={frames}
            waits={frameWaits}
            lookOf={(frame) => (isWrong(frame) ? 'fault' : 'solid')}
          />
          {frames.map((frame) => {
            const x = isLate(frame) ? Math.min(frame.end, span) - 0.4 : frame.start + 0.5;
            if (x > span) return null;
            return (
              <Arrow
                from={[x, ROWS.buffers[frame.n % 2] + 0.7]}
                to={[x, ROWS.direct]}
                hue={frameHue(frame.n)}
                look={isWrong(frame) ? 'fault' : undefined}
              />
            );
          })}
        </Board>
        <Outcome text={sentence} tone={frames.some(isWrong) ? 'fault' : missing ? undefined : 'good'} />
      </>
    );
  },
} satisfies View<Measured>;
