import {
  Arrow,
  Block,
  Board,
  Bracket,
  Lane,
  Slots,
  type Content,
} from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import { stepper, type View } from '../../../../components/instrument/view';

const LENGTH = 4;
const SLOTS = 2 * LENGTH;
const LISTS = [
  { text: 'A', hue: 3 },
  { text: 'B', hue: 4 },
];

export default {
  controls: [
    stepper('delay', 'B begins at', [0, LENGTH], LENGTH),
    { name: 'apart', label: 'An allocator for each list', value: 0 },
  ],
  draw({ delay, apart }) {
    const refused = !apart && delay < LENGTH;
    const commands = LISTS.map((list) => Array<Content>(LENGTH).fill({ ...list, look: 'solid' }));
    const empty = Array<Content>(LENGTH).fill({ look: 'empty' });
    const memories = apart
      ? commands.map((own) => [...own, ...empty])
      : [[...commands[0], ...(refused ? empty : commands[1])]];

    let text = 'A is closed before B begins. B goes after A, and one `Reset` frees both.';
    if (refused) text = 'A is still writing at the only write position, so the `Reset` of list B fails.';
    if (apart) text = 'Each list has a write position of its own. They can record at the same time.';
    return (
      <>
        <Board across={SLOTS} down={5.5} lanes description={text}>
          {LISTS.map(({ text: name, hue }, index) => {
            const [x, y] = [index * delay, index * 1.1];
            const fails = refused && index === 1;
            return (
              <>
                <Lane y={y} name={`List ${name}`} hue={hue} part="command-list" />
                <Block
                  x={x}
                  y={y}
                  w={LENGTH}
                  hue={hue}
                  look={fails ? 'fault' : 'wash'}
                  text={fails ? 'refused' : 'open'}
                  part="recording"
                />
                {!apart && (
                  <Arrow
                    from={[x + 0.5, y + 1]}
                    to={[x + 0.5, 3.2]}
                    hue={fails ? undefined : hue}
                    look={fails ? 'fault' : undefined}
                  />
                )}
              </>
            );
          })}
          {memories.map((slots, index) => (
            <>
              <Lane y={3.2 + 1.2 * index} name="Allocator" hue={apart ? LISTS[index].hue : undefined} bare />
              <Slots x={0} y={3.2 + 1.2 * index} slots={slots} part="command-allocator" />
            </>
          ))}
          {!apart && <Bracket x={0} y={4.3} w={refused ? LENGTH : SLOTS} text="freed together" />}
        </Board>
        <Outcome text={text} tone={refused ? 'fault' : 'good'} />
      </>
    );
  },
} satisfies View;
