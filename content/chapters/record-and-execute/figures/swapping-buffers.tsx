import { Arrow, Block, Board, Region } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import { stepper, type View } from '../../../../components/instrument/view';

const ROWS = [0.9, 2.5];
const HEIGHT = 1.4;

export default {
  controls: [
    stepper('frame', 'Frame', [1, 6], 2),
    { name: 'fixed', label: 'Always draw to buffer 0', value: 0 },
  ],
  draw({ frame, fixed }) {
    const [back, shown] = [(frame - 1) % 2, frame % 2];
    const target = fixed ? 0 : back;
    const wrong = target !== back;
    const onScreen = fixed && shown === 1 ? 0 : frame - 1;
    let text = `\`GetCurrentBackBufferIndex\` returns ${back}. After \`Present\`, the two buffers change jobs.`;
    if (fixed && frame > 1)
      text = 'Buffer 0 is right this time. But the screen shows buffer 1, where nothing was drawn.';
    if (wrong) text = `Frame ${frame} draws to the buffer that is on the screen. That is not allowed.`;
    const middle = (buffer: number): number => ROWS[buffer] + HEIGHT / 2;
    return (
      <>
        <Board across={12} down={4.2} description={text}>
          <Block x={0} y={1.7} w={2.6} h={HEIGHT} text="GPU" note="draws" part="gpu" />
          <Region x={3.9} y={0} w={4.2} h={4.2} title="Swap chain" part="swap-chain" />
          {[0, 1].map((buffer) => {
            const holds = buffer === target ? frame : buffer === shown ? onScreen : 0;
            return (
              <Block
                x={4.2}
                y={ROWS[buffer]}
                w={3.6}
                h={HEIGHT}
                text={`Buffer ${buffer}`}
                note={holds ? `frame ${holds}` : 'empty'}
                hue={holds || undefined}
                look={!holds ? 'empty' : wrong ? 'fault' : buffer === target ? 'wash' : 'solid'}
                part={buffer === back ? 'back-buffer' : undefined}
              />
            );
          })}
          <Block
            x={9.4}
            y={1.7}
            w={2.6}
            h={HEIGHT}
            text="Screen"
            note={onScreen ? `frame ${onScreen}` : 'empty'}
            hue={onScreen || undefined}
            look={onScreen ? 'solid' : 'empty'}
            part="present"
          />
          <Arrow
            from={[2.6, 2.4]}
            to={[4.2, middle(target)]}
            runs="across"
            look={wrong ? 'fault' : undefined}
            part="back-buffer"
          />
          <Arrow from={[7.8, middle(shown)]} to={[9.4, 2.4]} runs="across" part="present" />
        </Board>
        <Outcome text={text} tone={wrong ? 'fault' : undefined} />
      </>
    );
  },
} satisfies View;
