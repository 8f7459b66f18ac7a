import { Arrow, Block, Board, frameHue, Lane } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import type { Measured } from './how-far-back.model';
import type { Job } from './parts/jobs';
import { QueueLane } from './parts/lanes';

const NUMBERS = [1, 2, 3, 4];
/** The first step that waits. */
const STEP = 3;
const [DIRECT_Y, LINE_Y] = [1.6, 0.9];

/** The middles of step `n` and frame `n` in the single line. */
const stepX = (n: number): number => 2 * n - 1.5;
const frameX = (n: number): number => 2 * n - 0.5;

export default {
  controls: [
    {
      name: 'choice',
      label: 'Step n waits for frame',
      options: ['n − 2', 'n − 1', 'n'],
      value: 2,
    },
  ],
  draw({ choice }, { measured: { span, runs } }) {
    const { steps, frames, stepWaits, frameWaits, frameTime, deadlock } = runs[choice];
    const back = 2 - choice;
    const forEver = (jobs: Job[]): { x: number; w: number } => ({
      x: jobs.at(-1)!.end,
      w: span - jobs.at(-1)!.end,
    });
    const ended = (waits: Job[], jobs: Job[]): Job[] =>
      waits.filter(({ n }) => !deadlock || n <= jobs.length);
    const sentence = deadlock
      ? `Step ${STEP} waits for frame ${STEP}, and frame ${STEP} waits for step ${STEP}. Neither will ever start.`
      : `Step ${STEP} waits for frame ${STEP - back}. The queues ${back === 1 ? 'take turns' : 'overlap'}, and the frame time is ${frameTime.toFixed(1)} ms.`;
    return (
      <>
        <Board lanes across={span} down={DIRECT_Y + 1} description={sentence}>
          <QueueLane y={0} span={span} kind="Step" jobs={steps} waits={ended(stepWaits, steps)} />
          <QueueLane
            y={DIRECT_Y}
            span={span}
            kind="Frame"
            jobs={frames}
            waits={ended(frameWaits, frames)}
            lookOf={() => 'solid'}
          />
          {deadlock && (
            <>
              <Block
                {...forEver(steps)}
                y={0}
                look="fault"
                text={`waits for frame ${STEP}`}
                part="deadlock"
              />
              <Block
                {...forEver(frames)}
                y={DIRECT_Y}
                look="fault"
                text={`waits for step ${STEP}`}
                part="deadlock"
              />
            </>
          )}
          {frames.map(({ start }) => (
            <Arrow from={[start, 1]} to={[start, DIRECT_Y]} part="signal stepped" />
          ))}
          {frames.map(({ n, end }) => {
            const next = steps.find((step) => step.n === n + back && step.n >= STEP);
            return next && <Arrow from={[end, DIRECT_Y]} to={[next.start, 1]} part="signal drawn" />;
          })}
        </Board>
        <Board
          lanes
          across={2 * NUMBERS.length}
          down={2.6}
          description={`In one line, a step waits for something ${deadlock ? 'later' : 'earlier'}.`}
        >
          <Lane y={LINE_Y} name="In one line" bare part="one-line" />
          {NUMBERS.map((n) => (
            <>
              <Block
                x={stepX(n) - 0.5}
                y={LINE_Y}
                hue={frameHue(n)}
                text={`Step ${n}`}
                brief={`S${n}`}
                part="one-line"
              />
              <Block
                x={frameX(n) - 0.5}
                y={LINE_Y}
                hue={frameHue(n)}
                look="solid"
                text={`Frame ${n}`}
                brief={`F${n}`}
                part="one-line"
              />
              <Arrow from={[frameX(n), LINE_Y + 1]} to={[stepX(n), LINE_Y + 1]} bow={0.5} part="stepped" />
              {n >= STEP && (
                <Arrow
                  from={[stepX(n), LINE_Y]}
                  to={[frameX(n - back), LINE_Y]}
                  bow={-0.6}
                  look={deadlock ? 'fault' : undefined}
                  part="drawn"
                />
              )}
            </>
          ))}
        </Board>
        <Outcome text={sentence} tone={deadlock ? 'fault' : back === 2 ? 'good' : undefined} />
      </>
    );
  },
} satisfies View<Measured>;
