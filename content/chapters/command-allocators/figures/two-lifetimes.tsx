import { Block, Board, Lane, Words } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import { stepper, type View } from '../../../../components/instrument/view';
import type { Measured } from './two-lifetimes.model';

const STAGES = [
  { text: 'Open', hue: 'cpu', part: 'recording', endsAt: '`Close`' },
  { text: 'Closed', endsAt: '`Execute`' },
  { text: 'With the GPU', hue: 'gpu', part: 'execution', endsAt: 'wait ends' },
  { text: 'Finished', part: 'fence' },
];
const OBJECTS = [
  { name: 'List', part: 'command-list' },
  { name: 'Allocator', part: 'command-allocator' },
];
const RESULTS = [
  [
    'The list is still recording, so its `Reset` fails.',
    'The reset succeeds, but the recording is lost. You would submit an open list.',
    'The queue knows where the commands are. The list is free to record again.',
    'The list has been free since it was submitted.',
  ],
  [
    'A list is writing into the allocator, so `Reset` fails with `E_FAIL`.',
    '`Reset` returns `S_OK`. Submitting the list afterwards removes the device.',
    '`Reset` returns `S_OK`, but the GPU still needs these commands.',
    'The fence has shown that the GPU is done. The memory can be used again.',
  ],
];

export default {
  controls: [
    {
      name: 'object',
      label: 'Reset',
      options: ['The list', 'The allocator'],
      value: 1,
    },
    stepper('stage', 'Stage', [1, 4], 3),
  ],
  draw({ object, stage: chosen }, { measured, set }) {
    const stage = chosen - 1;
    const [rule, text] = [measured[object][stage], RESULTS[object][stage]];
    return (
      <>
        <Board across={4} down={5.5} lanes glides description={text} onPoint={(x) => set('stage', x + 0.5)}>
          {STAGES.map(({ endsAt, ...content }, x) => (
            <>
              <Block x={x} y={0.7} h={1.2} look={x === stage ? 'solid' : 'outline'} {...content} />
              {endsAt && <Words x={x + 0.5} y={0} h={0.7} text={endsAt} />}
            </>
          ))}
          {OBJECTS.map(({ name, part }, index) => {
            const [y, busy] = [2.3 + 1.2 * index, measured[index].indexOf('')];
            return (
              <>
                <Lane y={y} name={name} part={part} bare />
                <Block x={0} y={y} w={busy} look="idle" part={part} />
                <Block x={busy} y={y} w={4 - busy} look="good" part={part} />
                {[0, 1, 2, 3].map((x) => (
                  <Words x={x} y={y} text={x < busy ? 'in use' : 'free'} />
                ))}
              </>
            );
          })}
          <Block
            key="reset"
            x={stage}
            y={2.3 + 1.2 * object}
            text="`Reset`"
            look={rule ? 'fault' : 'good'}
            current
          />
          <Words
            x={0}
            y={4.6}
            w={4}
            h={0.9}
            align="end"
            text={rule ? `\`${rule}\`` : 'The debug layer is silent'}
            brief={rule ? 'The debug layer reports it' : undefined}
            fault={Boolean(rule)}
          />
        </Board>
        <Outcome text={text} tone={rule ? 'fault' : 'good'} />
      </>
    );
  },
} satisfies View<Measured>;
