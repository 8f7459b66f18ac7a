import { Arrow, Block, Board, Lane } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';

/** In ticks: the width of an operation, and the time from a load to its store. */
const [WIDE, GAP, ACROSS] = [3, 4, 14.3];
const ROWS = [0, 3.6];
const COUNTER = 1.8;
const HUES = [4, 6];

interface Operation {
  thread: number;
  time: number;
  name: 'load' | 'store' | 'fetch_add';
}

export default {
  controls: [
    {
      name: 'single',
      label: 'Take by',
      options: ['load, store', 'fetch_add'],
      value: 0,
    },
    { name: 'delay', label: 'B is later by', min: 1, max: 7, step: 2, value: 3 },
  ],
  draw({ single, delay }, { set }) {
    const operations = [0, delay]
      .flatMap((start, thread): Operation[] =>
        single
          ? [{ thread, time: start + WIDE / 2, name: 'fetch_add' }]
          : [
              { thread, time: start + WIDE / 2, name: 'load' },
              { thread, time: start + WIDE / 2 + GAP, name: 'store' },
            ],
      )
      .sort((a, b) => a.time - b.time);
    const slots = [0, 0];
    const values = [{ time: 0, value: 0 }];
    for (const { thread, time, name } of operations) {
      if (name !== 'store') slots[thread] = values.at(-1)!.value;
      if (name !== 'load') values.push({ time, value: slots[thread] + 1 });
    }
    const collide = slots[0] === slots[1];
    const sentence = collide
      ? 'B loads before A has stored, so both read 0. Both threads write their descriptor into slot 0.'
      : single
        ? 'Each thread reads and moves the counter in one step. There is no gap for the other to enter.'
        : 'B loads after A has stored, so they get different slots. That was only luck.';
    return (
      <>
        <Board
          across={ACROSS + 3.5}
          down={ROWS[1] + 1}
          lanes
          description={sentence}
          onPoint={(x) => set('delay', x - WIDE / 2)}
        >
          <Lane y={COUNTER} name="Counter" bare part="counter" />
          {ROWS.map((y, thread) => (
            <>
              <Lane y={y} name={`Thread ${'AB'[thread]}`} hue={HUES[thread]} />
              <Block
                x={ACROSS}
                y={y}
                w={3.5}
                text={`slot ${slots[thread]}`}
                hue={HUES[thread]}
                look={collide ? 'fault' : 'solid'}
                round
              />
            </>
          ))}
          {values.map(({ time, value }, index) => (
            <Block
              x={time}
              y={COUNTER}
              w={(values[index + 1]?.time ?? ACROSS + 3.5) - time}
              text={value}
              part="counter"
            />
          ))}
          {operations.map(({ thread, time, name }) => {
            const [near, far] = thread === 0 ? [1, COUNTER] : [ROWS[1], COUNTER + 1];
            const hue = HUES[thread];
            return (
              <>
                <Block
                  x={time - WIDE / 2}
                  y={ROWS[thread]}
                  w={single ? 2 * WIDE : WIDE}
                  text={name}
                  hue={hue}
                />
                {name !== 'store' && <Arrow from={[time, far]} to={[time, near]} hue={hue} />}
                {name !== 'load' && <Arrow from={[time, near]} to={[time, far]} hue={hue} />}
              </>
            );
          })}
        </Board>
        <Outcome text={sentence} tone={collide ? 'fault' : single ? 'good' : undefined} />
      </>
    );
  },
} satisfies View;
