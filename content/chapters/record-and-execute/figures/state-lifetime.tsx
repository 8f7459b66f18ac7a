import { Block, Board, Region, Words } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';

const CALLS = ['Reset(…, pipeline)', 'Set…RootSignature', 'RSSetScissorRects', 'DrawInstanced', 'Close'];
/** The first three calls each set one of these. */
const STATES = [
  { name: 'Pipeline', hue: 3, part: 'pso' },
  { name: 'Signature', hue: 4, part: 'root-signature' },
  { name: 'Scissor', hue: 6, part: 'scissor' },
];
const [ROW, DRAW] = [0.65, 3];
const [LEFT, COLUMN] = [5.4, 2.15];

export default {
  controls: [
    { name: 'signature', label: 'Set the root signature again', value: 1 },
    { name: 'scissor', label: 'Set the scissor again', value: 0 },
  ],
  draw({ signature, scissor }) {
    let text = 'Each recording sets all the state that its draw needs.';
    if (!scissor) text = 'In frame 2 the scissor rectangle is empty, so the draw colours no pixel.';
    if (!signature) text = 'In frame 2 the draw has no root signature. The debug layer reports an error.';
    return (
      <>
        <Board across={12} down={8.8} description={text}>
          {[
            [1, 1, 1],
            [1, signature, scissor],
          ].map((sets, index) => {
            const top = 4.5 * index;
            const row = (call: number): number => top + 0.85 + call * ROW;
            return (
              <>
                <Region x={0} y={top} w={12} h={4.3} title={`Frame ${index + 1}`} part="recording" />
                {CALLS.map((call, line) => (
                  <Words
                    x={0.25}
                    y={row(line)}
                    w={LEFT - 0.25}
                    h={ROW}
                    align="end"
                    text={sets[line] === 0 ? '' : `\`${call}\``}
                    hue={STATES[line]?.hue}
                  />
                ))}
                {STATES.map(({ name, hue, part }, state) => {
                  const x = LEFT + state * COLUMN;
                  return (
                    <>
                      <Words
                        x={x - 0.3}
                        y={top + 0.1}
                        w={COLUMN + 0.6}
                        h={0.7}
                        text={name}
                        hue={hue}
                        part={part}
                      />
                      <Block x={x + 0.3} y={row(0)} w={COLUMN - 0.6} h={5 * ROW} look="empty" />
                      {sets[state] === 1 && (
                        <Block
                          x={x + 0.3}
                          y={row(state)}
                          w={COLUMN - 0.6}
                          h={(5 - state) * ROW}
                          hue={hue}
                          part={part}
                        />
                      )}
                      <Block
                        x={x + 0.3}
                        y={row(DRAW)}
                        w={COLUMN - 0.6}
                        h={ROW}
                        hue={hue}
                        look={sets[state] ? 'solid' : 'fault'}
                        text={sets[state] ? 'set' : 'none'}
                        part={part}
                      />
                    </>
                  );
                })}
              </>
            );
          })}
        </Board>
        <Outcome text={text} tone={signature && scissor ? 'good' : 'fault'} />
      </>
    );
  },
} satisfies View;
