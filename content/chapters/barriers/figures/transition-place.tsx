import {
  Arrow,
  Block,
  Board,
  Marker,
  Slots,
  Words,
  type Content,
} from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import type { Measured } from './transition-place.model';

const PASSES = ['Tubes', 'Wall', 'Shrink', 'Blur', 'Blur', 'Light'];
const [WRITER, READERS] = [0, [2, 5]];

export default {
  controls: [
    {
      name: 'place',
      label: 'Passes before it',
      min: 0,
      max: 6,
      step: 1,
      steps: true,
      value: 3,
    },
  ],
  draw({ place }, { measured, set }) {
    const wrong = measured[place];
    const sentence =
      wrong.length === 0
        ? 'The write comes before the transition, and both reads come after it. Each finds the state that it needs.'
        : wrong.includes(WRITER)
          ? 'Too early. The tubes are drawn to a texture that is no longer a render target.'
          : `Too late. ${wrong.map((pass) => PASSES[pass]).join(' and ')} ${wrong.length > 1 ? 'read' : 'reads'} a texture that is still a render target.`;
    const passes = PASSES.map((text, pass): Content => ({
      text,
      hue: pass === WRITER ? 7 : READERS.includes(pass) ? 1 : undefined,
      look: wrong.includes(pass) ? 'fault' : pass === WRITER || READERS.includes(pass) ? 'solid' : 'empty',
    }));
    const look = (pass: number): 'fault' | undefined => (wrong.includes(pass) ? 'fault' : undefined);
    return (
      <>
        <Board across={6} down={4.4} glides description={sentence} onPoint={(x) => set('place', x)}>
          <Slots x={0} y={0.7} slots={passes} />
          <Arrow from={[0.5, 1.75]} to={[0.5, 2.7]} hue={7} look={look(WRITER)} />
          {READERS.map((pass) => (
            <Arrow from={[pass + 0.5, 2.7]} to={[pass + 0.5, 1.75]} hue={1} look={look(pass)} />
          ))}
          {place > 0 && (
            <Block
              key="before"
              x={0}
              y={2.75}
              w={place}
              hue={7}
              text="`RENDER_TARGET`"
              brief="`RT`"
              part="resource-state"
            />
          )}
          {place < 6 && (
            <Block
              key="after"
              x={place}
              y={2.75}
              w={6 - place}
              hue={1}
              text="`READABLE`"
              brief="`R`"
              part="resource-state"
            />
          )}
          <Words x={0} y={3.75} w={6} h={0.65} text="The state of `sign`" />
          <Marker key="transition" x={place} h={3.75} text="transition" part="transition" />
        </Board>
        <Outcome text={sentence} tone={wrong.length > 0 ? 'fault' : 'good'} />
      </>
    );
  },
} satisfies View<Measured>;
