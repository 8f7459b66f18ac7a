import { Arrow, Block, Board, Lane } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import { stepper, type View } from '../../../../components/instrument/view';
import { upTo } from './parts/bodies';

const GROUPS = 4;
const GROUPS_Y = 2.1;
const BUFFERS = [
  { name: 'Buffer 0', y: 0, edge: 1, side: GROUPS_Y },
  { name: 'Buffer 1', y: 2 * GROUPS_Y, edge: 2 * GROUPS_Y, side: GROUPS_Y + 1 },
];

export default {
  controls: [
    { name: 'two', label: 'Buffers', options: ['One', 'Two'], value: 0 },
    stepper('turn', 'Turn', [1, 2 * GROUPS], 3),
  ],
  draw({ two, turn }) {
    const [done, running] = [Math.floor((turn - 1) / GROUPS), (turn - 1) % GROUPS];
    const [from, to] = two ? [done % 2, 1 - (done % 2)] : [0, 0];
    const isNew = (buffer: number, group: number): boolean => buffer === to && group < running;
    const mixed = isNew(from, 0);
    const sentence = two
      ? `Step ${done + 1} reads buffer ${from} and writes buffer ${to}. Group ${running} reads only old positions.`
      : mixed
        ? `In step ${done + 1}, group ${running} reads a mixture of old positions and new ones.`
        : `In step ${done + 1}, group 0 runs first, so all the positions that it reads are old.`;
    return (
      <>
        <Board across={GROUPS} down={2 * GROUPS_Y + 1} lanes description={sentence}>
          {BUFFERS.slice(0, two + 1).map(({ name, y }, buffer) => (
            <>
              <Lane y={y} name={name} part="ping-pong" />
              {upTo(GROUPS).map((group) =>
                isNew(buffer, group) ? (
                  <Block x={group} y={y} text="new" look="solid" hue={3} part="new-positions" />
                ) : buffer === from ? (
                  <Block x={group} y={y} text="old" hue={1} part="old-positions" />
                ) : (
                  <Block x={group} y={y} look="empty" />
                ),
              )}
            </>
          ))}
          {!two && <Block x={0} y={BUFFERS[1].y} w={GROUPS} look="empty" text="no second buffer" />}
          <Lane y={GROUPS_Y} name={`Step ${done + 1}`} bare />
          {upTo(GROUPS).map((group) => (
            <>
              <Block
                x={group + 0.04}
                y={GROUPS_Y}
                w={0.92}
                round
                text={`Group ${group}`}
                brief={group}
                look={group === running ? 'solid' : group < running ? 'wash' : 'empty'}
                part="thread-group"
              />
              <Arrow
                from={[group + 0.4, BUFFERS[from].edge]}
                to={[running + 0.22 + 0.13 * group, BUFFERS[from].side]}
                hue={1}
                look={isNew(from, group) ? 'fault' : undefined}
              />
            </>
          ))}
          <Arrow
            from={[running + 0.78, BUFFERS[to].side]}
            to={[running + 0.78, BUFFERS[to].edge]}
            hue={3}
            look="dashed"
          />
        </Board>
        <Outcome text={sentence} tone={mixed ? 'fault' : two ? 'good' : undefined} />
      </>
    );
  },
} satisfies View;
