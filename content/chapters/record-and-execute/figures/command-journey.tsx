import { Arrow, Block, Board, Bracket, Slots } from '../../../../components/instrument/board';
import { Outcome, Program } from '../../../../components/instrument/readings';
import { stepper, type View } from '../../../../components/instrument/view';
import { PLACES, Screen } from './parts/Screen';

const CALLS = [
  'draw(list, left);',
  'draw(list, middle);',
  'draw(list, right);',
  'list.Close();',
  'queue.ExecuteCommandLists([list]);',
];
const [CLOSED, SUBMITTED] = [4, 5];

function describe(step: number): string {
  if (step < CLOSED) return 'The list writes a command into the allocator, and returns. Nothing is drawn.';
  if (step === CLOSED) return 'The list is closed. Its recording now has an end.';
  if (step === SUBMITTED)
    return 'The queue learns where the commands are. The call returns, and still nothing is drawn.';
  return `The GPU reads command ${step - SUBMITTED} and runs it. The CPU is already doing something else.`;
}

export default {
  controls: [stepper('step', 'Step', [1, 8], SUBMITTED)],
  draw({ step }) {
    const text = describe(step);
    const ran = Math.max(step - SUBMITTED, 0);
    const centre = (slot: number): number => 1.8 + 2.8 * slot;
    return (
      <>
        <div class="columns">
          <Program lines={CALLS} at={step - 1} />
          <Screen drawn={[0, 1, 2].slice(0, ran)} />
        </div>
        <Board across={12} down={4.3} description={text}>
          <Block
            x={0}
            y={0}
            w={4}
            h={1.2}
            hue="cpu"
            look={step < CLOSED ? 'solid' : 'wash'}
            text="List"
            note={step < CLOSED ? 'open' : 'closed'}
            part="command-list"
          />
          <Block
            x={8}
            y={0}
            w={4}
            h={1.2}
            hue="gpu"
            look={ran ? 'solid' : 'wash'}
            text="Queue"
            note={step < SUBMITTED ? 'empty' : 'one list'}
            part="command-queue"
          />
          {step >= SUBMITTED && (
            <Arrow from={[4, 0.6]} to={[8, 0.6]} look={ran ? 'faint' : undefined} part="submission" />
          )}
          {step < CLOSED && <Arrow from={[2, 1.2]} to={[centre(step - 1), 2.5]} hue="cpu" part="recording" />}
          {step >= SUBMITTED && (
            <Arrow
              from={[10, 1.2]}
              to={[centre(Math.max(ran - 1, 0)), 2.5]}
              hue="gpu"
              look={ran ? undefined : 'dashed'}
              part="execution"
            />
          )}
          <Slots
            x={0.4}
            y={2.5}
            w={11.2}
            part="command-allocator"
            slots={[0, 1, 2, 3].map((slot) =>
              slot < Math.min(step, 3)
                ? {
                    hue: PLACES[slot].hue,
                    text: 'Draw',
                    look: slot < ran ? 'solid' : 'wash',
                  }
                : { look: 'empty' },
            )}
          />
          <Bracket x={0.4} y={3.55} w={11.2} text="Allocator" part="command-allocator" />
        </Board>
        <Outcome text={text} />
      </>
    );
  },
} satisfies View;
