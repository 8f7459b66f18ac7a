import { Block, Board, Lane, Marker } from '../../../../components/instrument/board';
import { Lines, Outcome } from '../../../../components/instrument/readings';
import { stepper, type View } from '../../../../components/instrument/view';

interface Command {
  call: string;
  /** The lane that it sets: the signature, an argument from 0 to 2, or the draws. */
  lane: number;
  text: string;
  says: string;
}

const LANES = ['Signature', 'Arg. 0', 'Arg. 1', 'Arg. 2', 'Draws'];
const [SIGNATURE, ADDRESS, DRAWS] = [0, 2, 4];
const [SET, DRAW] = ['SetGraphicsRoot', 'DrawInstanced(4, 1, 0, 0)'];
const COMMANDS = (
  [
    [SIGNATURE, `${SET}Signature(signature)`, 'planets', 'The list has a signature, and no arguments yet.'],
    [
      1,
      `${SET}32BitConstants(0, …)`,
      'Planet',
      'An argument stays until something replaces it or discards it.',
    ],
    [2, `${SET}ConstantBufferView(1, …)`, 'Frame', 'Argument 1 is the address of the frame’s constants.'],
    [3, `${SET}DescriptorTable(2, …)`, 'map', 'All three arguments are set.'],
    [DRAWS, DRAW, 'planet', 'The draw captures the three arguments.'],
    [
      SIGNATURE,
      `${SET}Signature(skySignature)`,
      'sky',
      'The signature changes, and all three arguments are discarded.',
    ],
    [1, `${SET}32BitConstants(0, …)`, 'Sky', 'The sky’s signature has only this one parameter.'],
    [DRAWS, DRAW, 'sky', 'The sky has all that it needs.'],
    [
      SIGNATURE,
      `${SET}Signature(signature)`,
      'planets',
      'The first signature is back, but its arguments are not.',
    ],
    [1, `${SET}32BitConstants(0, …)`, 'Planet', 'Argument 0 is set again.'],
    [2, `${SET}ConstantBufferView(1, …)`, 'Frame', 'Argument 1 is set again, to the same address as before.'],
    [
      DRAWS,
      DRAW,
      'rings',
      'The rings have both arguments that they read. They use no map, so argument 2 may stay unset.',
    ],
  ] as const
).map(([lane, call, text, says]): Command => ({ lane, call, text, says }));
/** The calls that bring back the first signature, and its argument 1. */
const [BACK, AGAIN] = [8, 10];
/** Where each command starts. A draw is three times as wide as the others. */
const STARTS = COMMANDS.reduce(
  (starts, { lane }) => [...starts, starts.at(-1)! + (lane === DRAWS ? 3 : 1)],
  [0],
);
const rowOf = (lane: number): number => lane * 0.9 + (lane === DRAWS ? 0.5 : lane > 0 ? 0.25 : 0);

export default {
  controls: [
    { name: 'again', label: 'Set argument 1 again', value: 0 },
    stepper('step', 'Call', [1, COMMANDS.length], COMMANDS.length),
  ],
  draw({ again, step }, { set }) {
    const done = COMMANDS.slice(0, step);
    const skipped = !again && step === AGAIN + 1;
    const fails = !again && step === COMMANDS.length;
    const endOf = (index: number): number => {
      if (done[index].lane === DRAWS) return STARTS[index + 1];
      const change = done.findIndex(({ lane }, later) => later > index && lane === SIGNATURE);
      return STARTS[change < 0 ? step : change];
    };
    const sentence = fails
      ? 'The rings read `Frame` through argument 1. It was discarded when the signature changed.'
      : skipped
        ? 'This call is left out, so argument 1 stays unset.'
        : done[step - 1].says;
    return (
      <>
        <Lines of={[{ text: done[step - 1].call, look: skipped ? 'removed' : undefined }]} />
        <Board
          across={STARTS.at(-1)!}
          down={rowOf(DRAWS) + 0.9}
          lanes
          description={sentence}
          onPoint={(x) => set('step', STARTS.findLastIndex((start) => start < x) + 1)}
        >
          {LANES.map((name, lane) => (
            <Lane y={rowOf(lane)} h={0.9} name={name} bare={lane === DRAWS} />
          ))}
          {done.map(
            ({ lane, text }, index) =>
              (again > 0 || index !== AGAIN) && (
                <Block
                  x={STARTS[index]}
                  y={rowOf(lane)}
                  w={endOf(index) - STARTS[index]}
                  h={0.9}
                  text={text}
                  brief={lane === DRAWS ? 'draw' : ''}
                  hue={lane === SIGNATURE || lane === DRAWS ? undefined : lane}
                  look={lane !== DRAWS ? 'wash' : fails && index === step - 1 ? 'fault' : 'solid'}
                  round={lane === DRAWS}
                  part={lane === SIGNATURE ? 'root-signature' : lane === DRAWS ? undefined : 'root-argument'}
                />
              ),
          )}
          {fails && (
            <Block
              x={STARTS[BACK]}
              y={rowOf(ADDRESS)}
              w={STARTS[step] - STARTS[BACK]}
              h={0.9}
              look="fault"
              text="not set"
            />
          )}
          {done.map(
            ({ lane }, index) =>
              lane === SIGNATURE &&
              index > 0 && <Marker x={STARTS[index]} h={rowOf(3) + 0.9} part="signature-change" />,
          )}
        </Board>
        <Outcome text={sentence} tone={fails ? 'fault' : undefined} />
      </>
    );
  },
} satisfies View;
