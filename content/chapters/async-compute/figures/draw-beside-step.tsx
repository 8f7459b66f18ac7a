import { Block, Board, Bracket, frameHue, Lane } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import type { Measured } from './draw-beside-step.model';
import { placeOf } from './parts/jobs';

const DIRECT_Y = 1.25;

export default {
  controls: [{ name: 'two', label: 'Queues', options: ['One', 'Two'], value: 1 }],
  draw({ two }, { measured }) {
    const { steps, frames, frameTime } = measured[two];
    const span = measured[0].frames.at(-1)!.end;
    const time = `${frameTime.toFixed(1)} ms`;
    const sentence = two
      ? `Each frame is drawn during the next step. A new picture comes every ${time}.`
      : `Steps and frames take turns on one queue. A new picture comes every ${time}.`;
    return (
      <>
        <Board lanes across={span} down={3.15} glides description={sentence}>
          <Lane y={0} name="Compute" part="gpu" />
          <Lane y={DIRECT_Y} name="Direct" part="gpu" />
          {steps.map((step) => (
            <Block
              key={`step ${step.n}`}
              {...placeOf(step, span)}
              y={two ? 0 : DIRECT_Y}
              hue={frameHue(step.n)}
              text={`Step ${step.n}`}
              brief={step.n}
              part="step"
            />
          ))}
          {frames.map((frame) => (
            <Block
              key={`frame ${frame.n}`}
              {...placeOf(frame, span)}
              y={DIRECT_Y}
              hue={frameHue(frame.n)}
              look="solid"
              text={`Frame ${frame.n}`}
              brief={frame.n}
              part="frame"
            />
          ))}
          <Bracket x={frames[0].end} y={DIRECT_Y + 1.1} w={frameTime} text={time} />
        </Board>
        <Outcome text={sentence} tone={two ? 'good' : undefined} />
      </>
    );
  },
} satisfies View<Measured>;
