import { Arrow, Board, Lane, Slots, Words, type Content } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import { stepper, type View } from '../../../../components/instrument/view';
import { PLACES, Screen } from './parts/Screen';

const [SHARED, OWN, COPIED] = [0, 1, 2];
const DRAWS = [0, 1, 2];

function describe(way: number, step: number): string {
  if (step <= 3) {
    const { text } = PLACES[step - 1];
    if (way === COPIED) return `The CPU records draw ${step}. The list copies “${text}” into the command.`;
    return `The CPU writes “${text}” ${way === SHARED && step > 1 ? 'over the last value' : 'to the buffer'}, and records draw ${step} with the address.`;
  }
  if (way === SHARED && step === 6)
    return 'All three draws have found “right”, the last value that was written.';
  const { text } = PLACES[way === SHARED ? 2 : step - 4];
  return `The GPU runs draw ${step - 3}. It finds “${text}” ${way === COPIED ? 'in the command itself' : 'at the address'}.`;
}

export default {
  controls: [
    {
      name: 'way',
      label: 'Data',
      options: ['Shared', 'Separate', 'Copied'],
      value: SHARED,
    },
    stepper('step', 'Step', [1, 6], 3),
  ],
  draw({ way, step }) {
    const [recorded, ran] = [Math.min(step, 3), Math.max(step - 3, 0)];
    const text = describe(way, step);
    const slotOf = (draw: number): number => (way === SHARED ? 0 : draw);
    const bytes = DRAWS.map((slot): Content => {
      if (way === SHARED && slot === 0) return PLACES[recorded - 1];
      return way === OWN && slot < recorded ? PLACES[slot] : { look: 'empty' };
    });
    const commands = DRAWS.map((draw): Content => ({
      hue: PLACES[draw].hue,
      note: way === COPIED ? PLACES[draw].text : `offset ${256 * slotOf(draw)}`,
      text: `Draw ${draw + 1}`,
      look: draw < ran ? 'solid' : 'wash',
      current: draw === (step - 1) % 3,
    }));
    return (
      <>
        <Board across={3} down={4} lanes description={text}>
          <Lane y={0} h={1.3} name="List" part="command-list" />
          <Slots
            x={0}
            y={0}
            h={1.3}
            perRow={3}
            slots={commands.slice(0, recorded)}
            part={way === COPIED ? 'root-constant' : undefined}
          />
          {way !== COPIED &&
            DRAWS.slice(0, recorded).map((draw) => (
              <Arrow
                from={[draw + 0.5, 1.3]}
                to={[way === SHARED ? 0.5 + 0.15 * draw : draw + 0.5, 2.4]}
                part="address"
              />
            ))}
          <Lane y={2.4} name="Buffer" part="constant-buffer" bare />
          <Slots x={0} y={2.4} slots={bytes} part="constant-buffer" />
          {DRAWS.map((slot) => (
            <Words x={slot + 0.02} y={3.4} w={0.9} h={0.6} align="start" text={256 * slot} />
          ))}
        </Board>
        <Screen drawn={DRAWS.slice(0, ran).map((draw) => (way === SHARED ? 2 : draw))} />
        <Outcome text={text} tone={ran === 0 ? undefined : way === SHARED ? 'fault' : 'good'} />
      </>
    );
  },
} satisfies View;
