import { Arrow, Board, frameHue } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import { stepper, type View } from '../../../../components/instrument/view';
import type { Job } from './parts/jobs';
import { BufferLanes, QueueLane, ROWS } from './parts/lanes';

const TURNS = 5;
const STEPS = Array.from({ length: TURNS }, (_, turn): Job => ({
  n: turn + 1,
  start: turn,
  end: turn + 1,
}));
const FRAMES = STEPS.slice(0, -1).map(({ n }): Job => ({
  n,
  start: n,
  end: n + 1,
}));

export default {
  controls: [stepper('n', 'Result', [1, TURNS - 2], 1)],
  draw({ n }, { set }) {
    const [y, below] = [ROWS.buffers[n % 2], ROWS.compute + 1];
    const sentence = `Step ${n} writes buffer ${n % 2}. Step ${n + 1} and frame ${n} read it. Then step ${n + 2} writes over it.`;
    return (
      <>
        <Board
          lanes
          across={TURNS}
          down={ROWS.all}
          description={sentence}
          onPoint={(x) => set('n', Math.floor(x))}
        >
          <QueueLane
            y={ROWS.compute}
            span={TURNS}
            kind="Step"
            jobs={STEPS}
            lookOf={(step) => (n <= step.n && step.n <= n + 2 ? 'wash' : 'empty')}
          />
          <BufferLanes span={TURNS} steps={STEPS} only={n} />
          <QueueLane
            y={ROWS.direct}
            span={TURNS}
            kind="Frame"
            jobs={FRAMES}
            lookOf={(frame) => (frame.n === n ? 'wash' : 'empty')}
          />
          <Arrow from={[n - 0.15, below]} to={[n - 0.15, y]} hue={frameHue(n)} />
          <Arrow from={[n + 0.15, y]} to={[n + 0.15, below]} hue={frameHue(n)} />
          <Arrow from={[n + 0.15, y + 1]} to={[n + 0.15, ROWS.direct]} hue={frameHue(n)} />
          <Arrow from={[n + 1.15, below]} to={[n + 1.15, y]} hue={frameHue(n + 2)} />
        </Board>
        <Outcome text={sentence} />
      </>
    );
  },
} satisfies View;
