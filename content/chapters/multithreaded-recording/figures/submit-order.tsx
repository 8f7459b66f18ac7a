import { Arrow, Block, Board, Lane } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';

const PARTS = [0, 1, 2];
const HUES = [1, 3, 4];
const OTHER_TIMES = [2, 6];
/** The heights of the pillars. The parts take them in turn. */
const PILLARS = [0.6, 0.9, 1.2, 1.4, 1.1, 0.7];
const [QUEUE, PICTURE] = [3.7, 4.9];

export default {
  controls: [
    {
      name: 'time',
      label: 'Part 0 takes',
      min: 1.25,
      max: 8.75,
      step: 0.5,
      unit: 'ms',
      value: 4.25,
    },
    { name: 'own', label: 'Each thread submits its own list', value: 1 },
  ],
  draw({ time, own }, { set }) {
    const times = [time, ...OTHER_TIMES];
    const order = own ? PARTS.toSorted((a, b) => times[a] - times[b]) : PARTS;
    const cleared = order.indexOf(0);
    const joined = Math.max(...times);
    const sentence = !own
      ? 'The main thread waits for all three, and submits them in its own order. Their speed does not matter.'
      : cleared === 0
        ? 'Part 0 happens to finish first, so its clear comes first. The picture is right, this time.'
        : `Part 0 finishes after ${cleared === 1 ? 'part 1' : 'parts 1 and 2'}. Its clear erases the pillars that were already drawn.`;
    return (
      <>
        <Board across={9} down={PICTURE + 1.8} lanes description={sentence} onPoint={(x) => set('time', x)}>
          {PARTS.map((part) => (
            <>
              <Lane y={part * 0.85} h={0.85} name={`Part ${part}`} hue={HUES[part]} />
              <Block
                x={0}
                y={part * 0.85}
                w={times[part]}
                h={0.85}
                hue={HUES[part]}
                text="records"
                brief=""
              />
              {!own && (
                <Block x={times[part]} y={part * 0.85} w={joined - times[part]} h={0.85} look="idle" />
              )}
            </>
          ))}
          <Lane y={QUEUE} name="Queue" part="command-queue" />
          <Lane y={PICTURE} h={1.8} name="Picture after it" bare />
          {order.map((part, place) => (
            <>
              <Arrow
                from={own ? [times[part], (part + 1) * 0.85] : [joined, 2.55]}
                to={[place * 3 + 1.5, QUEUE]}
                hue={HUES[part]}
                part="submission"
              />
              <Block
                x={place * 3}
                y={QUEUE}
                w={3}
                look="solid"
                hue={HUES[part]}
                text={part === 0 ? 'Clear, draw' : 'Draw'}
              />
              <Block
                x={place * 3}
                y={PICTURE}
                w={3}
                h={1.8}
                look={place === 2 && cleared > 0 ? 'fault' : 'empty'}
              />
              {PILLARS.map(
                (high, pillar) =>
                  order.slice(place < cleared ? 0 : cleared, place + 1).includes(pillar % 3) && (
                    <Block
                      x={place * 3 + 0.3 + pillar * 0.4}
                      y={PICTURE + 1.6 - high}
                      w={0.4}
                      h={high}
                      look="solid"
                      hue={HUES[pillar % 3]}
                    />
                  ),
              )}
            </>
          ))}
        </Board>
        <Outcome text={sentence} tone={!own ? 'good' : cleared > 0 ? 'fault' : undefined} />
      </>
    );
  },
} satisfies View;
