import {
  Arrow,
  Block,
  Board,
  Bracket,
  Marker,
  Slots,
  Words,
  type Content,
} from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import { stepper, type View } from '../../../../components/instrument/view';

const DRAWS = 6;
const INDICES = Array.from({ length: DRAWS }, (_, index) => index);

/** The CPU starts later than the GPU, and is twice as fast. */
const writtenBy = (step: number): number => Math.min(Math.max(2 * (step - 2), 0), DRAWS);

export default {
  controls: [
    {
      name: 'sliced',
      label: 'Frame 2 uses',
      options: ['Slice 0', 'Slice 1'],
      value: 0,
    },
    stepper('step', 'Step', [1, DRAWS], 4),
  ],
  draw({ sliced, step }) {
    const wrong = (draw: number): boolean => !sliced && writtenBy(draw + 1) > draw;
    const [start, written] = [sliced * DRAWS, writtenBy(step)];
    const slots = Array.from({ length: 2 * DRAWS }, (_, slot): Content => {
      if (start <= slot && slot < start + written) return { hue: 2, text: 2, look: 'solid' };
      return slot < DRAWS ? { hue: 1, text: 1 } : { look: 'empty' };
    });
    const harmed = wrong(step - 1);

    let text = 'This draw of frame 1 reads the position that was written for it.';
    if (harmed) text = 'The command is right, but its address now holds a position of frame 2.';
    if (sliced && written > 0)
      text = 'The CPU writes frame 2 into the other slice. Frame 1 reads its own positions.';
    return (
      <>
        <Board across={2 * DRAWS} down={5.5} description={text}>
          <Words
            x={0}
            y={0}
            w={12}
            h={0.6}
            align="start"
            text="The GPU runs the draws of frame 1"
            part="gpu"
          />
          {INDICES.map((draw) => {
            const [ran, current] = [draw < step, draw === step - 1];
            return (
              <>
                <Block
                  x={2 * draw}
                  y={0.6}
                  w={2}
                  hue={1}
                  text="Draw"
                  current={current}
                  look={!ran ? 'empty' : wrong(draw) ? 'fault' : 'wash'}
                  part="execution"
                />
                <Arrow
                  from={[2 * draw + 1, 1.6]}
                  to={[draw + 0.5, 3]}
                  look={!current ? 'faint' : harmed ? 'fault' : undefined}
                  part="address"
                />
              </>
            );
          })}
          <Slots x={0} y={3} slots={slots} part="upload-heap" />
          {[0, 1].map((slice) => (
            <Bracket x={slice * DRAWS} y={4.05} w={DRAWS} text={`Slice ${slice}`} part="slice" />
          ))}
          <Marker x={start + written} y={3} text="CPU writes frame 2" below part="cpu" />
        </Board>
        <Outcome text={text} tone={harmed ? 'fault' : sliced ? 'good' : undefined} />
      </>
    );
  },
} satisfies View;
