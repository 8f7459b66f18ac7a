import { Block, Board, Lane, Marker, Words } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import type { Measured } from './baked-together.model';

const DRAWS = ['Teapot', 'Tray', 'Bubbles'];
const HEIGHT = 0.8;
const LANES = [
  { field: 'shader', name: 'Shader', y: 1.5, baked: true },
  { field: 'depth', name: 'Depth', y: 2.3, baked: true },
  { field: 'blend', name: 'Blend', y: 3.1, baked: true },
  { field: 'mesh', name: 'Vertices', y: 4.6, baked: false },
  { field: 'texture', name: 'Texture', y: 5.4, baked: false },
] as const;

export default {
  controls: [{ name: 'changes', label: 'Change pipeline for the bubbles', value: 1 }],
  draw({ changes }, { measured }) {
    const states = measured[changes];
    const sentence = changes
      ? 'One call changes the shader, the depth settings and the blending together. The texture stays as it was.'
      : `Nothing replaces the first pipeline. The bubbles are drawn solid, with the texture \`${states[2].texture}\`.`;
    return (
      <>
        <Board across={DRAWS.length} down={5.4 + HEIGHT} lanes description={sentence}>
          <Lane y={0} h={HEIGHT} name="Draws" bare />
          {DRAWS.map((text, draw) => (
            <Block
              x={draw + 0.06}
              y={0}
              w={0.88}
              h={HEIGHT}
              text={text}
              look={draw === 2 && !changes ? 'fault' : 'solid'}
              round
            />
          ))}
          <Words x={0.04} y={0.9} w={1.9} h={0.6} text="In the pipeline" align="start" hue={4} />
          <Words x={0.04} y={4} w={1.9} h={0.6} text="On the list" align="start" hue={6} />
          {LANES.map(({ field, name, y, baked }) => {
            const values = states.map((state) => state[field]);
            return (
              <>
                <Lane y={y} h={HEIGHT} name={name} />
                {[...new Set(values)].map((text) => {
                  const [from, to] = [values.indexOf(text), values.lastIndexOf(text) + 1];
                  return (
                    <Block
                      x={from}
                      y={y}
                      w={to - from}
                      h={HEIGHT}
                      text={text}
                      hue={baked ? 4 : 6}
                      look={baked && from > 0 ? 'solid' : 'wash'}
                      part={baked ? 'pso' : 'command-list'}
                    />
                  );
                })}
              </>
            );
          })}
          {changes > 0 && <Marker x={2} y={0.9} h={3.1} text="SetPipelineState" hue={4} part="pso" />}
        </Board>
        <Outcome text={sentence} tone={changes ? undefined : 'fault'} />
      </>
    );
  },
} satisfies View<Measured>;
