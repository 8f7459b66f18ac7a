import { Block, Board, Lane, Marker } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import { SketchLanes } from '../../../../components/instrument/SketchLanes';
import { stepper, type View } from '../../../../components/instrument/view';
import type { Measured } from './late-removal.model';

const MOMENTS = [
  [
    'Release',
    'The cause: the program releases the texture. Its descriptor stays in the heap. No call fails.',
  ],
  [
    'Page fault',
    'The GPU follows the descriptor, and the device is removed. The fence jumps, so the wait ends as usual.',
  ],
  ['Present fails', 'The program has recorded a whole new frame before a call returns an error.'],
];
const [TOP, PITCH] = [0.8, 1.2];

export default {
  controls: [stepper('moment', 'Moment', [1, MOMENTS.length], 2)],
  draw({ moment }, { measured: { sketch, moments, fenceBefore }, set }) {
    const [tag, sentence] = MOMENTS[moment - 1];
    const [, fault, end] = moments;
    const now = moments[moment - 1];
    const nearest = (x: number): number =>
      moments.filter((time, index) => index > 0 && x > (time + moments[index - 1]) / 2).length + 1;
    return (
      <>
        <Board
          across={end}
          down={TOP + 2 * PITCH + 1}
          lanes
          glides
          description={sentence}
          onPoint={(x) => set('moment', nearest(x))}
        >
          <SketchLanes sketch={sketch} y={TOP} pitch={PITCH} names={['CPU', 'GPU']} now={now} />
          <Block
            x={fault}
            y={TOP + PITCH}
            w={end - fault}
            text="removed"
            look={now < fault ? 'empty' : 'fault'}
            part="device-removal"
          />
          <Lane y={TOP + 2 * PITCH} name="Fence" part="fence" />
          <Block x={0} y={TOP + 2 * PITCH} w={fault} text={fenceBefore} part="fence" />
          <Block
            x={fault}
            y={TOP + 2 * PITCH}
            w={end - fault}
            text="`UINT64_MAX`"
            look={now < fault ? 'empty' : 'fault'}
            part="fence"
          />
          <Marker key="now" x={now} text={tag} />
        </Board>
        <Outcome text={sentence} />
      </>
    );
  },
} satisfies View<Measured>;
