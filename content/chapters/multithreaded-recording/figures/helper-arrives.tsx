import { Block, Board, Lane, Marker } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import type { Ending, Measured } from './helper-arrives.model';

const [LATEST, STEP] = [8, 0.5];

const ENDINGS: Record<Ending, [name: string, sentence: string]> = {
  race: ['race', 'Both threads are inside `Reset` at once. The allocator’s own data may be damaged.'],
  refused: ['refused', 'A list is open on the allocator, so the helper’s `Reset` fails with `E_FAIL`.'],
  removed: [
    'removed',
    'The `Reset` succeeds. The main thread then submits a list whose commands are gone, and the device is removed.',
  ],
  overwritten: [
    'wrong',
    'The `Reset` succeeds. The helper overwrites commands that the GPU has not read yet.',
  ],
  lucky: [
    'lucky',
    'The `Reset` succeeds, but the GPU stays ahead of the helper’s writes. Only the debug layer notices.',
  ],
};

export default {
  controls: [
    {
      name: 'delay',
      label: 'Delay',
      min: 0,
      max: LATEST,
      step: STEP,
      unit: 'ms',
      steps: true,
      value: 4.5,
    },
  ],
  draw({ delay }, { measured, set }) {
    const { closed, submitted, finished, endings } = measured;
    const ending = endings[delay / STEP];
    const [, sentence] = ENDINGS[ending];
    const edge = (step: number): number => Math.min(LATEST, Math.max(0, (step - 0.5) * STEP));
    return (
      <>
        <Board across={LATEST} down={4.4} lanes description={sentence} onPoint={(x) => set('delay', x)}>
          <Lane y={0.7} name="Main thread" part="cpu" />
          <Block x={0} y={0.7} w={closed} hue="cpu" look="solid" text="List is open" brief="Open" />
          <Block x={closed} y={0.7} w={submitted - closed} hue="cpu" text="Closed" />
          <Lane y={1.9} name="GPU" part="gpu" />
          <Block
            x={submitted}
            y={1.9}
            w={Math.min(finished, LATEST) - submitted}
            hue="gpu"
            look="solid"
            text="Runs the list"
            brief="Runs it"
          />
          <Lane y={3.4} name="Result" />
          {[...new Set(endings)].map((each) => {
            const [from, to] = [edge(endings.indexOf(each)), edge(endings.lastIndexOf(each) + 1)];
            return (
              <Block
                x={from}
                y={3.4}
                w={to - from}
                look={each === ending ? 'fault' : 'outline'}
                text={ENDINGS[each][0]}
                brief=""
              />
            );
          })}
          <Marker x={delay} h={3.4} text="The helper resets" />
        </Board>
        <Outcome text={sentence} tone="fault" />
      </>
    );
  },
} satisfies View<Measured>;
