import { Arrow, Block, Board, Lane, Marker } from '../../../../components/instrument/board';
import { Readouts } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import type { Measured } from './two-moments.model';

const ms = (time: number): string => `${time.toFixed(2)} ms`;

export default {
  controls: [
    {
      name: 'slot',
      label: 'Command',
      min: 0,
      max: 292,
      step: 4,
      seconds: 6,
      value: 240,
    },
  ],
  draw({ slot }, { measured: { moments, spans } }) {
    const [recorded, executed] = moments[slot / 4];
    const [[begins, closes], [starts, ends]] = spans;
    const text = `Command ${slot} is recorded at ${ms(recorded)}, and executed at ${ms(executed)}.`;
    return (
      <>
        <Board across={16} down={5.1} lanes description={text}>
          <Lane y={0.8} name="CPU" hue="cpu" />
          <Block x={0} y={0.8} w={begins} look="outline" text="prepares" brief="" />
          <Block x={begins} y={0.8} w={closes - begins} hue="cpu" text="records" brief="" part="recording" />
          <Lane y={3.3} name="GPU" hue="gpu" />
          <Block x={starts} y={3.3} w={ends - starts} hue="gpu" text="executes" part="execution" />
          {[0, 18, 36, 54, 73].map((index) => (
            <Arrow from={[moments[index][0], 1.8]} to={[moments[index][1], 3.3]} look="faint" />
          ))}
          <Arrow from={[recorded, 1.8]} to={[executed, 3.3]} hue="gpu" />
          <Marker x={recorded} h={1.8} text="recorded" hue="cpu" part="recording" />
          <Marker x={executed} y={3.3} text="executed" below hue="gpu" part="execution" />
        </Board>
        <Readouts
          of={[
            { name: 'Recorded at', value: ms(recorded), hue: 'cpu' },
            { name: 'Executed at', value: ms(executed), hue: 'gpu' },
            { name: 'In between', value: ms(executed - recorded) },
          ]}
        />
      </>
    );
  },
} satisfies View<Measured>;
