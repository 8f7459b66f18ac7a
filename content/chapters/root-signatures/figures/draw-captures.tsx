import type { VNode } from 'preact';
import { Arrow, Block, Board, Lane } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import { Drawing, Label } from '../../../../components/instrument/shapes';
import { stepper, type View } from '../../../../components/instrument/view';
import type { Measured } from './draw-captures.model';
import { PLANET_HUES } from './parts/hues';

/** The planet that each draw is for. The last draws the rings. */
const MEANT = [0, 1, 2, 3, 2];
const DRAWS = MEANT.length;
const [ONE_SLICE, CONSTANTS] = [0, 2];
const LIST = 2.1;

function Sky({ meant, drawn }: { meant: number[][]; drawn: number[][] }): VNode {
  const at = ([x, y]: number[]): { cx: number; cy: number } => ({
    cx: 200 + 100 * x,
    cy: 76 - 100 * y,
  });
  return (
    <Drawing extent={[400, 156]} widest={19} description={`The picture, after ${drawn.length} draws.`}>
      {meant.slice(0, -1).map((planet, index) => (
        <g data-hue={PLANET_HUES[index]}>
          <circle class="guide" fill="none" {...at(planet)} r={100 * planet[2]} />
          <Label at={[at(planet).cx, at(planet).cy + 4]} look="name">
            {index + 1}
          </Label>
        </g>
      ))}
      {drawn.map((planet, draw) => {
        const [centre, radius, hue] = [at(planet), 100 * planet[2], PLANET_HUES[MEANT[draw]]];
        if (draw < DRAWS - 1) return <circle class="solid" data-hue={hue} {...centre} r={radius} />;
        const transform = `rotate(-18 ${centre.cx} ${centre.cy})`;
        return (
          <ellipse
            class="curve"
            fill="none"
            {...centre}
            rx={1.7 * radius}
            ry={0.4 * radius}
            transform={transform}
          />
        );
      })}
    </Drawing>
  );
}

function sentenceOf(way: number, step: number, reads: number): string {
  if (step > DRAWS) {
    const [draw, name] = [step - DRAWS, `planet ${reads + 1}`];
    if (way === CONSTANTS) return `The GPU runs draw ${draw}. The values of ${name} are in the list itself.`;
    return `The GPU runs draw ${draw}. It follows the address, and finds the values of ${name}.`;
  }
  const name = `planet ${MEANT[step - 1] + 1}`;
  if (way === CONSTANTS)
    return `The CPU records draw ${step}, and copies the values of ${name} into the list.`;
  const where = way === ONE_SLICE && step > 1 ? 'over the values before' : 'into the buffer';
  return `The CPU writes ${name} ${where}, and records draw ${step}. Nothing is drawn yet.`;
}

export default {
  controls: [
    {
      name: 'way',
      label: 'Pass in',
      options: ['1 slice', '5 slices', 'The list'],
      value: 0,
    },
    stepper('step', 'Step', [1, 2 * DRAWS], 4),
  ],
  draw({ way, step }, { measured }) {
    const [meant, found] = [measured[CONSTANTS], measured[way]];
    const [recorded, run] = [Math.min(step, DRAWS), Math.max(step - DRAWS, 0)];
    const reads = found.map(([x]) => meant.findIndex((planet) => planet[0] === x));
    const wrong = (draw: number): boolean => draw < run && reads[draw] !== MEANT[draw];
    const sliceOf = (draw: number): number => (way === ONE_SLICE ? 2 : draw);
    const values = (planet: number): object => ({
      text: `Planet ${planet + 1}`,
      brief: planet + 1,
      hue: PLANET_HUES[planet],
      look: 'solid',
    });
    const sentence = sentenceOf(way, step, reads[run - 1]);
    return (
      <>
        <Board across={DRAWS} down={LIST + 1.8} lanes description={sentence}>
          <Lane y={0} name="Buffer" part="constant-buffer upload-heap" />
          <Lane y={LIST} h={1.8} name="List" part="command-list" />
          {MEANT.slice(0, recorded).map((planet, draw) => {
            const current = draw === (run || recorded) - 1;
            const kept = way !== ONE_SLICE || draw === recorded - 1;
            return (
              <>
                {way === CONSTANTS ? (
                  <Block x={draw} y={LIST} h={0.9} {...values(planet)} part="root-argument" />
                ) : (
                  <>
                    {kept && <Block x={sliceOf(draw)} y={0} {...values(planet)} part="slice" />}
                    <Arrow
                      from={[draw + 0.5, LIST]}
                      to={[sliceOf(draw) + 0.5, 1]}
                      look={current ? undefined : 'faint'}
                    />
                    <Block
                      x={draw}
                      y={LIST}
                      h={0.9}
                      text="address"
                      brief="addr."
                      look="outline"
                      part="root-argument"
                    />
                  </>
                )}
                <Block
                  x={draw}
                  y={LIST + 0.9}
                  h={0.9}
                  text={`Draw ${draw + 1}`}
                  brief={draw + 1}
                  hue={PLANET_HUES[planet]}
                  look={wrong(draw) ? 'fault' : draw < run ? 'wash' : 'outline'}
                  current={current && run > 0}
                />
              </>
            );
          })}
        </Board>
        <Sky meant={meant} drawn={found.slice(0, run)} />
        <Outcome text={sentence} tone={run > 0 && wrong(run - 1) ? 'fault' : undefined} />
      </>
    );
  },
} satisfies View<Measured>;
