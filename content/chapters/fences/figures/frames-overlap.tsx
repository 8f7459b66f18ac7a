import { Arrow, Board, Bracket, Marker } from '../../../../components/instrument/board';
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
      max: 61.5,
      step: 0.5,
      unit: 'ms',
      seconds: 10,
      value: 19,
    },
  ],
  draw({ choice, now }, { measured, set }) {
    const { sketch, statistics } = measured.runs[choice];
    const [cpu, gpu] = [0, 1].map((lane) =>
      sketch.bars.find((bar) => bar.lane === lane && !bar.waits && bar.start <= now && now < bar.end),
    );
    // Latency grows while the queue fills. By this frame it is steady.
    const followed = sketch.bars.filter(({ frame, waits }) => frame === 2 * (choice + 1) && !waits);
    const [began, ended] = [followed[0].start, followed.at(-1)!.end];
    const doing = `The CPU ${cpu ? `records frame ${cpu.frame}` : 'waits'}, and the GPU ${gpu ? `draws frame ${gpu.frame}` : 'is idle'}.`;
    return (
      <>
        <Board across={measured.span} down={4.2} lanes description={doing} onPoint={(x) => set('now', x)}>
          <SketchLanes sketch={sketch} y={0.7} pitch={1.6} names={['CPU', 'GPU']} now={now} />
          {sketch.signals.map(({ time }) => (
            <Arrow from={[time, 2.3]} to={[time, 1.7]} part="signal" />
          ))}
          <Bracket
            x={began}
            y={3.4}
            w={ended - began}
            text={`latency of frame ${followed[0].frame}`}
            brief="latency"
            part="latency"
          />
          <Marker h={3.3} x={now} text={`${now} ms`} />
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
