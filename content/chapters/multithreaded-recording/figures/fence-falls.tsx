import { Arrow, Block, Board, Bracket, Lane } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';

const [ACROSS, TAKE, SIGNAL, B_READY, B_LOOKS] = [16, 2.2, 2.8, 1, 13.4];
const [A, FENCE, B] = [0.8, 2.7, 4.4];

export default {
  controls: [
    {
      name: 'delay',
      label: 'A is delayed',
      min: 0,
      max: 3.2,
      step: 0.4,
      value: 3.2,
    },
    { name: 'locked', label: 'Take and signal under one lock', value: 0 },
  ],
  draw({ delay, locked }, { set }) {
    const one = TAKE + delay + SIGNAL;
    const bTakes = locked ? one : B_READY;
    const two = bTakes + TAKE + SIGNAL;
    const falls = two < one;
    const changes = [
      { at: 0, value: 0, hue: undefined },
      { at: one, value: 1, hue: 1 },
      { at: two, value: 2, hue: 4 },
    ].sort((a, b) => a.at - b.at);
    const sentence = falls
      ? 'The fence goes to 2, and then down to 1. B looks too late to see the 2, and waits for ever.'
      : locked
        ? 'B cannot take a value until A has signalled. However slow A is, the fence only rises.'
        : 'A happens to signal first, so the fence rises. B sees 2, and goes on.';
    return (
      <>
        <Board
          across={ACROSS}
          down={B + 1.2}
          lanes
          description={sentence}
          onPoint={(x) => set('delay', x - TAKE - SIGNAL / 2)}
        >
          <Lane y={A} h={1.2} name="A" hue={1} />
          {locked > 0 && <Bracket x={0} y={0} w={one} over text="holds the lock" part="mutex" />}
          <Block x={0} y={A} w={TAKE} h={1.2} hue={1} text="Take" note="1" />
          <Block
            x={one - SIGNAL}
            y={A}
            w={SIGNAL}
            h={1.2}
            hue={1}
            look="solid"
            text="Signal"
            note="1"
            part="signal"
          />
          <Arrow from={[one, A + 1.2]} to={[one, FENCE]} hue={1} />

          <Lane y={FENCE} name="Fence" part="fence" />
          {changes.map(({ at, value, hue }, index) => {
            const w = (changes[index + 1]?.at ?? ACROSS) - at;
            return (
              <Block
                x={at}
                y={FENCE}
                w={w}
                hue={hue}
                look={falls && value === 1 ? 'fault' : 'wash'}
                text={w > 0.8 ? value : ''}
              />
            );
          })}

          <Lane y={B} h={1.2} name="B" hue={4} />
          {locked > 0 && (
            <Block x={B_READY} y={B} w={bTakes - B_READY} h={1.2} look="idle" text="waits" part="mutex" />
          )}
          <Block x={bTakes} y={B} w={TAKE} h={1.2} hue={4} text="Take" note="2" />
          <Block
            x={two - SIGNAL}
            y={B}
            w={SIGNAL}
            h={1.2}
            hue={4}
            look="solid"
            text="Signal"
            note="2"
            part="signal"
          />
          <Arrow from={[two, B]} to={[two, FENCE + 1]} hue={4} />
          <Arrow
            from={[B_LOOKS + 1.3, FENCE + 1]}
            to={[B_LOOKS + 1.3, B]}
            look={falls ? 'fault' : undefined}
          />
          <Block
            x={B_LOOKS}
            y={B}
            w={ACROSS - B_LOOKS}
            h={1.2}
            look={falls ? 'fault' : 'good'}
            text="Wait"
            note="for 2"
          />
        </Board>
        <Outcome text={sentence} tone={falls ? 'fault' : locked ? 'good' : undefined} />
      </>
    );
  },
} satisfies View;
