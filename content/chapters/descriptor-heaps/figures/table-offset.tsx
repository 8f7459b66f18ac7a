import {
  Arrow,
  Block,
  Board,
  Bracket,
  Lane,
  Slots,
  Words,
  type Content,
} from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import { ballOf } from './parts/balls';

const SLOTS = 4;
const OFFSET = 2;
const HEAPS = [
  { name: 'Heap A: the balls', x: 0 },
  { name: 'Heap B: other views', x: SLOTS + 0.6 },
];
const [ROW, CALL] = [3.4, 3.2];
const SENTENCES = [
  `The table says “${OFFSET} slots from the start”, but the GPU has no start to count from.`,
  `The GPU counts ${OFFSET} slots from the start of heap A, and finds the view of ball ${OFFSET + 1}.`,
  'The handle came from heap A, but only its offset was kept. The GPU counts from the start of heap B.',
];

export default {
  controls: [
    {
      name: 'chosen',
      label: 'Heap that is set',
      options: ['None', 'A', 'B'],
      value: 1,
    },
  ],
  draw({ chosen }) {
    const heap = HEAPS[chosen - 1];
    const right = chosen === 1;
    return (
      <>
        <Board across={2 * SLOTS + 0.6} down={ROW + 1.8} lanes description={SENTENCES[chosen]}>
          <Lane y={0} h={1.2} name="List" part="command-list" />
          <Lane y={ROW} name="Heaps" bare />
          <Block
            x={0}
            y={0}
            w={CALL}
            h={1.2}
            text={heap ? heap.name.slice(0, 6) : 'Not set'}
            note="the start"
            hue={4}
            look={heap ? 'wash' : 'fault'}
            part="set-heap"
          />
          <Block
            x={CALL}
            y={0}
            w={CALL}
            h={1.2}
            text={`Table: + ${OFFSET}`}
            note="the offset"
            hue={3}
            part="descriptor-table"
          />
          {HEAPS.map(({ name, x }, index) => (
            <>
              <Slots
                x={x}
                y={ROW}
                part="descriptor-heap"
                slots={Array.from({ length: SLOTS }, (_, slot): Content => ({
                  ...(index === 0
                    ? {
                        ...ballOf(slot + 1),
                        text: `ball ${slot + 1}`,
                        brief: slot + 1,
                      }
                    : { text: '…' }),
                  look: index !== chosen - 1 ? 'empty' : slot !== OFFSET ? 'wash' : right ? 'solid' : 'fault',
                }))}
              />
              <Bracket x={x} y={ROW + 1} w={SLOTS} text={name} brief={name.slice(0, 6)} />
            </>
          ))}
          {heap && (
            <>
              <Arrow from={[0.4, 1.2]} to={[heap.x + 0.3, ROW]} hue={4} part="set-heap" />
              <Arrow
                from={[heap.x + 0.65, ROW]}
                to={[heap.x + OFFSET + 0.5, ROW]}
                bow={-0.65}
                hue={3}
                part="descriptor-table"
              />
              <Words
                x={heap.x + 0.6}
                y={ROW - 1.4}
                w={OFFSET}
                h={0.7}
                text={`+ ${OFFSET}`}
                hue={3}
                part="descriptor-table"
              />
            </>
          )}
        </Board>
        <Outcome text={SENTENCES[chosen]} tone={right ? undefined : 'fault'} />
      </>
    );
  },
} satisfies View;
