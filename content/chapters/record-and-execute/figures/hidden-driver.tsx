import { Arrow, Block, Board, Region, Words } from '../../../../components/instrument/board';
import { Outcome, Program } from '../../../../components/instrument/readings';
import { stepper, type View } from '../../../../components/instrument/view';
import { PLACES, Screen } from './parts/Screen';

const STEPS = [
  ['Update(constants, left);', 'The driver stores the first value of the constants.'],
  ['Draw(3, 0);', 'Nothing is drawn. The driver writes the draw down, with the address of the constants.'],
  [
    'Update(constants, right);',
    'The first draw still needs the old value. So the driver puts the new one in other memory.',
  ],
  [
    'Draw(3, 0);',
    'You see one buffer. The driver keeps two versions of it, one for each draw that is waiting.',
  ],
  ['// Some time later…', 'The driver hands its buffer to the GPU, and each draw finds its own version.'],
];

export default {
  controls: [stepper('step', 'Step', [1, 5], 4)],
  draw({ step }) {
    const [, text] = STEPS[step - 1];
    const ran = step === STEPS.length;
    return (
      <>
        <div class="columns">
          <Program lines={STEPS.map(([line]) => line)} at={step - 1} />
          <Screen drawn={ran ? [0, 2] : []} />
        </div>
        <Board across={12} down={4.1} description={text}>
          <Region x={0} y={0} w={12} h={4.1} title="Hidden in the driver" part="driver" />
          <Words x={0.3} y={0.8} w={3} align="start" text="Commands" />
          <Words x={0.3} y={2.6} w={3} h={1.2} align="start" text="Constants" />
          {[0, 2].map((place, index) => {
            const [x, stored, recorded] = [3.6 + 4.1 * index, step > 2 * index, step > 2 * index + 1];
            return (
              <>
                <Block
                  x={x}
                  y={0.8}
                  w={3.9}
                  look={ran ? 'solid' : recorded ? 'wash' : 'empty'}
                  text={recorded ? 'Draw' : ''}
                />
                {recorded && <Arrow from={[x + 1.95, 1.8]} to={[x + 1.95, 2.6]} />}
                <Block
                  x={x}
                  y={2.6}
                  w={3.9}
                  h={1.2}
                  part="version"
                  {...(stored ? { ...PLACES[place], note: `version ${index + 1}` } : { look: 'empty' })}
                />
              </>
            );
          })}
        </Board>
        <Outcome text={text} />
      </>
    );
  },
} satisfies View;
