import { Board, Bracket, Lane, Stroke, Words } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { Point } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';
import type { Measured } from './head-start.model';

const [SPAN_MS, SLOTS] = [10, 300];
const [TOP, FOOT] = [0.8, 5.6];

const place = ([time, slot]: Point): Point => [time, FOOT - ((FOOT - TOP) * slot) / SLOTS];

export default {
  controls: [
    {
      name: 'speed',
      label: 'GPU speed',
      min: 1,
      max: 2,
      step: 0.1,
      unit: '×',
      value: 1,
    },
  ],
  draw({ speed }, { measured }) {
    const { reader, writer, collision } = measured[Math.round((speed - 1) * 10)];
    const text = collision
      ? `The lines cross at slot ${collision[1]}. From there on, the GPU runs the wrong commands.`
      : 'The GPU reads each slot before the CPU writes over it. The picture is right, by luck.';
    return (
      <>
        <Board across={SPAN_MS} down={7} lanes description={text}>
          <Lane y={TOP - 0.5} name="Last slot" bare />
          <Lane y={FOOT - 0.5} name="First slot" bare />
          {[TOP, FOOT].map((y) => (
            <Stroke
              look="guide"
              points={[
                [0, y],
                [SPAN_MS, y],
              ]}
            />
          ))}
          <Stroke points={reader.map(place)} hue="gpu" part="execution" />
          <Stroke points={writer.map(place)} hue="cpu" part="recording" />
          {collision && <Stroke points={reader.slice(1).map(place)} fault part="collision" />}
          <Words x={0} y={2.2} w={reader.at(-1)![0] / 2} align="end" hue="gpu" text="GPU reads" />
          <Words x={4.5} y={4.3} w={5} align="start" hue="cpu" text="CPU writes" />
          <Bracket x={0} y={FOOT + 0.1} w={writer[0][0]} text="head start" part="head-start" />
          {[4, 6, 8].map((time) => (
            <Words x={time - 1} y={FOOT + 0.1} w={2} h={0.8} text={`${time} ms`} />
          ))}
          <Words x={0} y={6.4} w={SPAN_MS} h={0.6} text="Time since the GPU began frame 1" />
        </Board>
        <Outcome text={text} tone={collision && 'fault'} />
      </>
    );
  },
} satisfies View<Measured>;
