import { Arrow, Block, Board, Bracket, Marker, Words } from '../../../../components/instrument/board';
import { Lines, Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import type { Measured } from './table-ranges.model';

const MATERIALS = ['brick', 'grass'];
const HUES: Record<string, number> = { CBV: 4, SRV: 6 };
const [HEAP, SHADER] = [1.5, 4];

export default {
  controls: [{ name: 'start', label: 'Table starts at', min: 0, max: 4, step: 1, value: 4 }],
  draw({ start }, { measured: { ranges, registers }, set }) {
    const { length } = registers;
    const views = MATERIALS.flatMap(() => registers.map(({ view }) => view));
    const misfit = registers.find(({ view, offset }) => views[start + offset] !== view);
    const { label, offset } = registers[2];
    const sentence = misfit
      ? `\`${misfit.label}\` needs a ${misfit.view}, but slot ${start + misfit.offset} holds an ${views[start + misfit.offset]}. The heap does not match the ranges here.`
      : `One argument gives the shader all of ${MATERIALS[start / length]}. \`${label}\` has offset ${offset}, so it reads slot ${start} + ${offset} = ${start + offset}.`;
    return (
      <>
        <Lines
          of={[
            { text: 'DescriptorTable(' },
            ...ranges.map((range, index) => ({
              text: `  ${range}${index === 0 ? ',' : ')'}`,
              hue: HUES[range.slice(0, 3)],
              part: 'range',
            })),
          ]}
        />
        <Board
          across={views.length}
          down={SHADER + 1.8}
          description={sentence}
          glides
          onPoint={(x) => set('start', x - length / 2)}
        >
          {MATERIALS.map((name, index) => (
            <Bracket x={index * length} y={HEAP - 0.8} w={length} text={name} over />
          ))}
          {views.map((view, slot) => (
            <Block
              x={slot}
              y={HEAP}
              h={1.2}
              text={view}
              note={String(slot)}
              hue={HUES[view]}
              look={start <= slot && slot < start + length ? 'solid' : 'wash'}
              part="descriptor descriptor-heap"
            />
          ))}
          <Marker x={start} h={HEAP + 1.2} text={`start = ${start}`} hue={3} part="descriptor-table" />
          {registers.map(({ label, view, offset }) => {
            const fits = views[start + offset] === view;
            const x = 1 + 1.5 * offset;
            return (
              <>
                <Arrow
                  from={[start + offset + 0.5, HEAP + 1.2]}
                  to={[x + 0.75, SHADER]}
                  hue={HUES[view]}
                  look={fits ? undefined : 'fault'}
                />
                <Block
                  x={x + 0.05}
                  y={SHADER}
                  w={1.4}
                  h={1.2}
                  text={`\`${label}\``}
                  note={`offset ${offset}`}
                  hue={HUES[view]}
                  look={fits ? 'wash' : 'fault'}
                  part="register range"
                />
              </>
            );
          })}
          <Words x={0} y={SHADER + 1.2} w={views.length} h={0.6} text="The shader’s registers" />
        </Board>
        <Outcome text={sentence} tone={misfit && 'fault'} />
      </>
    );
  },
} satisfies View<Measured>;
