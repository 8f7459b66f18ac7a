import { Arrow, Block, Board } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import type { Measured, Pass } from './passes-rerun.model';

const [HIGH, PITCH] = [1.3, 2];
const PASSES: {
  id: Pass;
  name: string;
  x: number;
  row: number;
  w: number;
  part?: string;
}[] = [
  { id: 'cubes', name: 'Cubes', x: 0, row: 0, w: 2.9, part: 'ibl' },
  { id: 'table', name: 'Table', x: 3.05, row: 0, w: 2.9, part: 'ibl' },
  { id: 'shadow', name: 'Shadow map', x: 6.1, row: 0, w: 2.9, part: 'shadow-map' },
  { id: 'scene', name: 'Scene', x: 0, row: 1, w: 9 },
  { id: 'tone', name: 'Tone curve', x: 0, row: 2, w: 9, part: 'tone-mapping' },
];

// In the order of the model's changes.
const CHANGES = {
  All: 'In the first frame nothing exists yet, so every pass runs.',
  Sun: 'The shadows move. The sky turns too, but for that the shader can read the same cubes.',
  Camera: 'The shadow map is drawn from the sun, so the camera does not change it.',
  Exposure: 'The HDR target still holds the scene’s light, so one draw makes the new picture.',
};

function workOf(pass: Pass, count: number): string {
  const [one, many] = pass === 'cubes' || pass === 'table' ? ['dispatch', 'dispatches'] : ['draw', 'draws'];
  return `${count} ${count === 1 ? one : many}`;
}

export default {
  controls: [
    {
      name: 'change',
      label: 'What is new',
      options: Object.keys(CHANGES),
      value: 1,
    },
  ],
  draw({ change }, { measured }) {
    const counts = measured[change];
    const ran = PASSES.filter(({ id }) => counts[id]).map(({ name }) => name);
    return (
      <>
        <Board across={9} down={2 * PITCH + HIGH} glides description={`Passes that run: ${ran.join(', ')}.`}>
          {PASSES.map(({ id, name, x, row, w, part }) => {
            const [count, y] = [counts[id], row * PITCH];
            const hue = count ? 'gpu' : undefined;
            return (
              <>
                <Block
                  x={x}
                  y={y}
                  w={w}
                  h={HIGH}
                  hue={hue}
                  part={part}
                  look={count ? 'wash' : 'empty'}
                  text={name}
                  note={count ? workOf(id, count) : 'kept'}
                />
                {id !== 'tone' && (
                  <Arrow
                    from={[x + w / 2, y + HIGH]}
                    to={[x + w / 2, y + PITCH]}
                    hue={hue}
                    look={count ? undefined : 'dashed'}
                  />
                )}
              </>
            );
          })}
        </Board>
        <Outcome text={Object.values(CHANGES)[change]} />
      </>
    );
  },
} satisfies View<Measured>;
