import { Arrow, Block, Board, Lane } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';

const ACROSS = 13;
/** When A's list ends, when A has added one, and when B's list ends. */
const [FIRST_DONE, ADDED, SECOND_DONE] = [6.5, 8, 11.5];
const [A, COUNTER, B, GPU, FENCE] = [0, 1.5, 3, 4.4, 5.5];

export default {
  controls: [
    {
      name: 'reads',
      label: 'B reads at',
      min: 5.25,
      max: 9.75,
      step: 0.5,
      value: 8.75,
    },
  ],
  draw({ reads }, { set }) {
    const hangs = reads > ADDED;
    const wakes = Math.max(reads, FIRST_DONE);
    const sentence = hangs
      ? 'B signalled 1, but now it reads 2 and waits for that. Nothing will signal 2, so B sleeps for ever.'
      : 'B waits for 1, and A’s signal is enough. B returns its allocator before the GPU has finished its list.';
    return (
      <>
        <Board
          across={ACROSS}
          down={FENCE + 0.8}
          lanes
          description={sentence}
          onPoint={(x) => set('reads', x)}
        >
          <Lane y={A} name="A" hue={1} />
          <Block x={0} y={A} w={3} hue={1} look="solid" text="Signal 1" part="signal" />
          <Block x={3} y={A} w={FIRST_DONE - 3} look="idle" text="waits for 1" />
          <Block x={FIRST_DONE} y={A} w={ADDED - FIRST_DONE} hue={1} look="solid" text="+1" />
          <Arrow from={[0.3, COUNTER]} to={[0.3, A + 1]} hue={1} />
          <Arrow from={[ADDED, A + 1]} to={[ADDED, COUNTER]} hue={1} />

          <Lane y={COUNTER} h={0.8} name="Counter" part="counter" />
          <Block x={0} y={COUNTER} w={ADDED} h={0.8} text={1} part="counter" />
          <Block x={ADDED} y={COUNTER} w={ACROSS - ADDED} h={0.8} text={2} part="counter" />

          <Lane y={B} name="B" hue={4} />
          <Arrow from={[2.5, COUNTER + 0.8]} to={[2.5, B]} hue={4} />
          <Block x={2} y={B} w={3} hue={4} look="solid" text="Signal 1" part="signal" />
          <Arrow from={[reads, COUNTER + 0.8]} to={[reads, B]} hue={4} part="second-read" />
          {hangs ? (
            <Block x={reads} y={B} w={ACROSS - reads} look="fault" text="waits for 2" part="second-read" />
          ) : (
            <>
              {wakes > reads && <Block x={reads} y={B} w={wakes - reads} look="idle" />}
              <Block x={wakes} y={B} w={3} look="fault" text="returns it" brief="returns" />
            </>
          )}

          <Lane y={GPU} name="GPU" part="gpu" />
          <Block x={1} y={GPU} w={FIRST_DONE - 1} hue={1} text="A’s list" />
          <Block x={FIRST_DONE} y={GPU} w={SECOND_DONE - FIRST_DONE} hue={4} text="B’s list" />
          <Lane y={FENCE} h={0.8} name="Fence" part="fence" />
          <Block x={0} y={FENCE} w={FIRST_DONE} h={0.8} text={0} />
          <Block x={FIRST_DONE} y={FENCE} w={SECOND_DONE - FIRST_DONE} h={0.8} hue={1} text={1} />
          <Block x={SECOND_DONE} y={FENCE} w={ACROSS - SECOND_DONE} h={0.8} hue={4} text={1} />
        </Board>
        <Outcome text={sentence} tone="fault" />
      </>
    );
  },
} satisfies View;
