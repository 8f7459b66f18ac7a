import { Arrow, Block, Board, Words } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import type { Measured } from './list-states.model';

const STATES = [
  { text: 'Open', x: 0.3, hue: 'cpu' },
  { text: 'Closed', x: 8.2, hue: 'gpu' },
];
/** Each call is one arrow, which leaves the state that allows it. */
const CALLS = [
  { name: 'Reset', from: [8.2, 2.85], to: [3.8, 2.85], label: [6, 2.9] },
  { name: 'Draw', from: [1.2, 1.7], to: [2.9, 1.7], bow: -0.9, label: [2.05, 0.1] },
  { name: 'Close', from: [3.8, 2.15], to: [8.2, 2.15], label: [6, 1.45] },
  {
    name: 'Execute',
    from: [9.1, 1.7],
    to: [10.8, 1.7],
    bow: -0.9,
    label: [9.95, 0.1],
  },
] as const;
const RESULTS = [
  [
    'The list is already recording, so `Reset` fails.',
    'The command is written into the allocator. The list stays open.',
    'The recording ends, and the list is closed.',
    'An open recording has no end yet. After this mistake, the device stops working.',
  ],
  [
    'A new recording begins, and the list is open.',
    'A closed list takes no commands. The draw is lost.',
    'The list is already closed, so `Close` fails.',
    'The recording joins the queue. The list stays closed.',
  ],
];

export default {
  controls: [
    {
      name: 'state',
      label: 'The list is',
      options: STATES.map(({ text }) => text),
      value: 0,
    },
    {
      name: 'call',
      label: 'You call',
      options: CALLS.map(({ name }) => name),
      value: 3,
    },
  ],
  draw({ state, call }, { measured }) {
    const [rule, text] = [measured[state][call], RESULTS[state][call]];
    const { x } = STATES[state];
    return (
      <>
        <Board across={12} down={5.1} description={text}>
          {STATES.map((each, index) => (
            <Block
              {...each}
              y={1.7}
              w={3.5}
              h={1.6}
              look={index === state ? 'solid' : 'outline'}
              part={each.text.toLowerCase()}
            />
          ))}
          {CALLS.map(({ name, label: [x, y], ...arrow }, index) => {
            const hue = index === call && !rule ? STATES[state].hue : undefined;
            return (
              <>
                <Arrow {...arrow} hue={hue} look={hue ? undefined : 'faint'} />
                <Words x={x - 2} y={y} w={4} h={0.65} text={`\`${name}\``} hue={hue} />
              </>
            );
          })}
          {rule && (
            <>
              <Arrow from={[x + 1.75, 3.3]} to={[6, 4.35]} look="fault" />
              <Words
                x={x - 0.3 + 2.1 * state}
                y={3.6}
                w={2}
                h={0.65}
                text={`\`${CALLS[call].name}\``}
                fault
              />
            </>
          )}
          <Words
            x={0}
            y={4.3}
            w={12}
            h={0.8}
            text={rule ? `\`${rule}\`` : 'The debug layer is silent'}
            fault={Boolean(rule)}
          />
        </Board>
        <Outcome text={text} tone={rule ? 'fault' : 'good'} />
      </>
    );
  },
} satisfies View<Measured>;
