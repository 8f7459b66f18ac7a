import { Board, Arrow, Block, Lane } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';

const [SPAN, DRAW] = [14, 4];
const [PITCH, DIRECT_Y] = [1.1, 3.9];
const N = 4;

export default {
  controls: [
    {
      name: 'each',
      label: 'Fences',
      options: ['One for all', 'One each'],
      value: 0,
    },
    {
      name: 'time',
      label: 'Time for queue 3',
      min: 3,
      max: 10,
      step: 0.5,
      unit: 'ms',
      value: 4,
    },
  ],
  draw({ each, time }) {
    const ends = [9, 7, time];
    const start = (each ? Math.max : Math.min)(...ends);
    const busy = ends.flatMap((end, queue) => (end > start ? queue + 1 : []));
    const sentence = each
      ? `The frame waits for three fences, so it starts when the slowest queue has finished.`
      : `The first signal takes the fence to ${N}. The frame starts while ${busy.length > 1 ? `queues ${busy.join(' and ')} are` : `queue ${busy[0]} is`} still writing.`;
    return (
      <>
        <Board lanes across={SPAN} down={DIRECT_Y + 1} description={sentence}>
          {ends.map((end, queue) => (
            <>
              <Lane y={queue * PITCH} name={`Queue ${queue + 1}`} part="gpu" />
              <Block
                x={0}
                y={queue * PITCH}
                w={Math.min(end, start)}
                hue={N}
                text={`Step ${N}`}
                part="step"
              />
              {end > start && (
                <Block
                  x={start}
                  y={queue * PITCH}
                  w={end - start}
                  look="fault"
                  text="still writing"
                  brief={end - start > 2 ? 'busy' : ''}
                />
              )}
              {end <= start && (
                <Arrow from={[end, queue * PITCH + 1]} to={[end, DIRECT_Y]} part="signal stepped" />
              )}
            </>
          ))}
          <Lane y={DIRECT_Y} name="Direct" part="gpu" />
          <Block x={0} y={DIRECT_Y} w={start} look="idle" text="waits" part="stall stepped" />
          <Block
            x={start}
            y={DIRECT_Y}
            w={DRAW}
            hue={N}
            look={each ? 'solid' : 'fault'}
            text={`Frame ${N}`}
            part="frame"
          />
        </Board>
        <Outcome text={sentence} tone={each ? 'good' : 'fault'} />
      </>
    );
  },
} satisfies View;
