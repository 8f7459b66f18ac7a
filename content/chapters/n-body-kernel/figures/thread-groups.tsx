import { Arrow, Block, Board, Bracket, Region } from '../../../../components/instrument/board';
import { Outcome, Readouts } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import { counted } from '../../../../src/text/counted';
import { GROUP, nameOf, upTo } from './parts/bodies';

const MOST_GROUPS = 3;
const [PAD, GAP] = [0.15, 0.2];
const PITCH = GROUP + 2 * PAD + GAP;

const xOf = (id: number): number => Math.floor(id / GROUP) * PITCH + PAD + (id % GROUP);

export default {
  controls: [
    {
      name: 'count',
      label: 'Bodies',
      min: GROUP + 1,
      max: GROUP * MOST_GROUPS,
      step: 1,
      value: 9,
    },
    { name: 'down', label: 'Round', options: ['Up', 'Down'], value: 0 },
  ],
  draw({ count, down }) {
    const groups = (down ? Math.floor : Math.ceil)(count / GROUP);
    const threads = groups * GROUP;
    const [busy, rest] = [Math.min(threads, count), Math.abs(threads - count)];
    const sentence =
      rest === 0
        ? `${count} is a multiple of ${GROUP}, so there is exactly one thread for each body.`
        : down
          ? `No thread moves the last ${rest === 1 ? 'body' : `${rest} bodies`}.`
          : `Every body has a thread. The last group has ${counted(rest, 'spare thread')}, which must write nothing.`;
    return (
      <>
        <Board
          across={MOST_GROUPS * PITCH - GAP}
          down={4.5}
          description={`${counted(groups, 'group')} of ${GROUP} threads. ${sentence}`}
        >
          {upTo(groups).map((group) => (
            <Region
              x={group * PITCH}
              y={0}
              w={PITCH - GAP}
              h={1.9}
              title={`Group ${group}`}
              part="thread-group dispatch"
            />
          ))}
          {upTo(threads).map((id) => (
            <Block
              x={xOf(id)}
              y={0.75}
              text={id}
              {...(id < count
                ? { look: 'solid', hue: 1, part: 'thread-id' }
                : { look: 'idle', part: 'thread-id spare-threads' })}
            />
          ))}
          {upTo(busy).map((id) => (
            <Arrow from={[xOf(id) + 0.5, 1.75]} to={[xOf(id) + 0.5, 2.7]} hue={1} />
          ))}
          {upTo(count).map((id) => (
            <Block
              x={xOf(id)}
              y={2.7}
              text={nameOf(id)}
              look={id < busy ? 'wash' : 'fault'}
              part="structured-buffer"
            />
          ))}
          <Bracket x={PAD} y={3.75} w={xOf(count - 1) + 1 - PAD} text={`${count} bodies`} />
        </Board>
        <Readouts
          of={[
            { name: 'numthreads', value: GROUP, part: 'thread-group' },
            {
              name: 'Dispatch',
              value: counted(groups, 'group'),
              part: 'dispatch',
            },
            { name: 'Threads in all', value: threads, hue: 1 },
          ]}
        />
        <Outcome text={sentence} tone={threads < count ? 'fault' : undefined} />
      </>
    );
  },
} satisfies View;
