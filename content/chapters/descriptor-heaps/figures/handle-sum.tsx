import { Arrow, Block, Board, Marker, Words } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import type { Measured } from './handle-sum.model';

const ASSUMED = 64;
/** In slots: room for the farthest handle. */
const ACROSS = 15;
const [HEAP, DOWN] = [1.7, 4.4];

export default {
  controls: [
    { name: 'index', label: 'Index', min: 0, max: 7, step: 1, value: 5 },
    { name: 'assumes', label: `Assume an increment of ${ASSUMED}`, value: 0 },
  ],
  draw({ index, assumes }, { measured: { increment, capacity }, set }) {
    const step = assumes ? ASSUMED : increment;
    const [bytes, hop] = [index * step, step / increment];
    const slot = bytes / increment;
    const outside = slot >= capacity;
    const sum = `${index} × ${step} = ${bytes} bytes from the start.`;
    const sentence = outside
      ? `${sum} The heap ends at ${capacity * increment} bytes, so this handle is outside it.`
      : `${sum} A slot has ${increment} bytes on this device, so both handles name slot ${slot}.`;
    return (
      <>
        <Board
          across={ACROSS}
          down={DOWN}
          description={sentence}
          onPoint={(x) => set('index', (x - 0.5) / hop)}
        >
          {Array.from({ length: capacity }, (_, each) => (
            <Block
              x={each}
              y={HEAP}
              text={each}
              look={each !== slot ? 'wash' : slot === index ? 'solid' : 'fault'}
              part="descriptor-heap"
            />
          ))}
          {outside ? (
            <Block x={slot} y={HEAP} look="fault" text="?" />
          ) : (
            <Words x={capacity} y={HEAP} w={ACROSS - capacity} text="end of the heap" brief="end" />
          )}
          {(['cpu', 'gpu'] as const).map((hue, below) => (
            <>
              {Array.from({ length: index }, (_, each) => (
                <Arrow
                  from={[each * hop + 0.5, HEAP + below]}
                  to={[(each + 1) * hop + 0.5, HEAP + below]}
                  bow={below ? 0.55 : -0.55}
                  hue={hue}
                  part="increment"
                />
              ))}
              <Marker
                x={slot + 0.5}
                y={below ? HEAP + 1 : 0}
                h={HEAP}
                text={`${hue}Start + ${bytes}`}
                below={below > 0}
                hue={hue}
                part="descriptor-handle"
              />
            </>
          ))}
        </Board>
        <Outcome text={sentence} tone={slot === index ? undefined : 'fault'} />
      </>
    );
  },
} satisfies View<Measured>;
