import { Arrow, Board, Marker } from '../../../../components/instrument/board';
import { Outcome, Readouts } from '../../../../components/instrument/readings';
import { SketchLanes } from '../../../../components/instrument/SketchLanes';
import type { View } from '../../../../components/instrument/view';
import type { Measured } from './frames-overlap.model';

export default {
  controls: [
    {
      name: 'choice',
      label: 'Frames in flight',
      options: ['1', '2', '3'],
      value: 1,
    },
    {
      name: 'now',
      label: 'Time',
      min: 0.5,
      max: 55.5,
      step: 0.5,
      unit: 'ms',
      seconds: 10,
      value: 19,
    },
  ],
  draw({ choice, now }, { measured, set }) {
    const { sketch, statistics } = measured.runs[choice];
    const [cpu, gpu] = [0, 1].map((lane) =>
      sketch.bars.find(
        (bar) =>
          bar.lane === lane && !bar.waits && bar.start <= now && now < bar.end,
      ),
    );
    const doing = `The CPU ${cpu ? `records frame ${cpu.frame}` : 'waits'}, and the GPU ${gpu ? `draws frame ${gpu.frame}` : 'is idle'}.`;
    return (
      <>
        <Board
          across={measured.span}
          down={3.3}
          lanes
          description={doing}
          onPoint={(x) => set('now', x)}
        >
          <SketchLanes
            sketch={sketch}
            y={0.7}
            pitch={1.6}
            names={['CPU', 'GPU']}
            now={now}
          />
          {sketch.signals.map(({ time }) => (
            <Arrow from={[time, 2.3]} to={[time, 1.7]} part="signal" />
          ))}
          <Marker x={now} text={`${now} ms`} />
        </Board>
        <Readouts
          of={[
            { name: 'Frame time', value: `${statistics.frameTime.toFixed(1)} ms` },
            {
              name: 'Latency',
              value: `${statistics.latency.toFixed(1)} ms`,
              part: 'latency',
            },
          ]}
        />
        <Outcome text={doing} tone={cpu && gpu && 'good'} />
      </>
    );
  },
} satisfies View<Measured>;
