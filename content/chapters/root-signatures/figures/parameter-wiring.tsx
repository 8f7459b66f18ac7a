import { Arrow, Block, Board, Lane } from '../../../../components/instrument/board';
import { Lines, Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import type { Measured } from './parameter-wiring.model';
import { KIND_HUES, KIND_PARTS } from './parts/hues';

const TAKES = {
  constants: 'values',
  descriptor: 'address',
  table: 'table',
  staticSampler: 'sampler',
};
const WANTS = ['four values', 'an address', 'a table'];
const [SIGNATURE, SHADER, HEIGHT] = [1.9, 4.5, 1.3];

export default {
  controls: [{ name: 'index', label: 'Index', options: ['0', '1', '2'], value: 1 }],
  draw({ index }, { measured: { registers, accepted } }) {
    const { label, name } = registers.find(({ from }) => from === index)!;
    const right = accepted[index];
    const sentence = right
      ? `The address goes to parameter ${index}, which feeds \`${name}\` at \`${label}\`.`
      : `Parameter ${index} takes ${WANTS[index]}, not an address. The debug layer reports an error.`;
    return (
      <>
        <Lines
          of={[
            {
              text: `SetGraphicsRootConstantBufferView(${index}, …)`,
              look: right ? undefined : 'fault',
            },
          ]}
        />
        <Board across={4} down={SHADER + HEIGHT} lanes description={sentence}>
          <Lane y={0} name="List" bare part="command-list" />
          <Lane y={SIGNATURE} h={HEIGHT} name="Root signature" bare part="root-signature" />
          <Lane y={SHADER} h={HEIGHT} name="Shader" bare />
          <Block x={0.6} y={0} w={1.8} text="`frameAddress`" hue={KIND_HUES.descriptor} look="solid" round />
          <Arrow
            from={[1.5, 1]}
            to={[index + 0.5, SIGNATURE]}
            hue={KIND_HUES.descriptor}
            look={right ? undefined : 'fault'}
          />
          {registers.map(({ label, name, kind, from }, place) => {
            const [hue, chosen] = [KIND_HUES[kind], from === index];
            const lit = chosen && right;
            const isParameter = kind !== 'staticSampler';
            return (
              <>
                <Block
                  x={from + 0.04}
                  y={SIGNATURE}
                  w={0.92}
                  h={HEIGHT}
                  hue={hue}
                  part={`${KIND_PARTS[kind]} ${isParameter ? 'root-parameter' : ''}`}
                  look={lit ? 'solid' : chosen ? 'fault' : 'wash'}
                  text={isParameter ? `Parameter ${from}` : 'Fixed'}
                  brief={isParameter ? from : 'Fixed'}
                  note={TAKES[kind]}
                />
                <Arrow
                  from={[from + 0.5, SIGNATURE + HEIGHT]}
                  to={[place + 0.5, SHADER]}
                  hue={hue}
                  look={lit ? undefined : 'faint'}
                />
                <Block
                  x={place + 0.04}
                  y={SHADER}
                  w={0.92}
                  h={HEIGHT}
                  hue={hue}
                  part="register"
                  look={lit ? 'solid' : kind === 'descriptor' ? 'empty' : 'wash'}
                  text={`\`${label}\``}
                  note={name}
                />
              </>
            );
          })}
        </Board>
        <Outcome text={sentence} tone={right ? undefined : 'fault'} />
      </>
    );
  },
} satisfies View<Measured>;
