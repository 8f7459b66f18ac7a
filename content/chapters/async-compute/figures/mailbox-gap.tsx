import { Arrow, Block, Board, Lane, Words } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { Point } from '../../../../components/instrument/shapes';
import { stepper, type View } from '../../../../components/instrument/view';
import { DEADLOCK, RACE, VARIABLES, type Move } from './parts/mailbox-stories';

const [TOP, PITCH, WIDE] = [0.6, 0.8, 4.3];
const DIRECT_Y = 1.9;

const variableY = (name: Move['variable']): number => TOP + 0.2 + 1.6 * VARIABLES.indexOf(name);

function valueOf(name: Move['variable'], moves: Move[]): number {
  return moves.reduce(
    (value, move) => move.also?.[name] ?? (move.variable === name ? move.stores : undefined) ?? value,
    0,
  );
}

export default {
  controls: [
    { name: 'race', label: 'Failure', options: ['Deadlock', 'Race'], value: 0 },
    stepper('count', 'Move', [1, DEADLOCK.length], DEADLOCK.length),
  ],
  draw({ race, count }) {
    const moves = race ? RACE : DEADLOCK;
    const [made, now, failed] = [moves.slice(0, count), moves[count - 1], count === moves.length];
    const ends: Point[] = [
      [now.worker ? 12 - WIDE : WIDE, TOP + (count - 0.5) * PITCH],
      [now.worker ? 7.1 : 4.9, variableY(now.variable) + 0.6],
    ];
    const [from, to] = now.stores === undefined ? ends.toReversed() : ends;
    return (
      <>
        <Board across={12} down={TOP + moves.length * PITCH} description={now.says}>
          <Words x={0} y={0} w={WIDE} h={TOP} text="Main thread" hue={1} />
          <Words x={12 - WIDE} y={0} w={WIDE} h={TOP} text="Worker" hue={4} />
          {moves.map(({ worker, text }, index) => (
            <Block
              x={worker ? 12 - WIDE : 0}
              y={TOP + index * PITCH}
              w={WIDE}
              h={PITCH}
              text={text}
              hue={worker ? 4 : 1}
              look={index === count - 1 ? 'solid' : index < count ? 'wash' : 'empty'}
            />
          ))}
          {VARIABLES.map((name) => (
            <Block
              x={4.9}
              y={variableY(name)}
              w={2.2}
              h={1.2}
              text={valueOf(name, made)}
              note={name}
              part={name}
            />
          ))}
          <Arrow from={from} to={to} runs="across" hue={now.worker ? 4 : 1} />
        </Board>
        <Board lanes across={3} down={DIRECT_Y + 1.1} description="What the two queues hold.">
          {[true, false].map((worker) => {
            const y = worker ? 0 : DIRECT_Y;
            const items = made.filter((move) => move.queued && Boolean(move.worker) === worker);
            return (
              <>
                <Lane y={y} h={1.1} name={worker ? 'Compute' : 'Direct'} part="gpu" />
                {items.map(({ queued }, index) => (
                  <Block
                    x={index + Number(!worker)}
                    y={y}
                    h={1.1}
                    {...queued}
                    hue={worker ? 4 : 1}
                    look={failed && !(worker && index === 0) ? 'fault' : 'wash'}
                  />
                ))}
              </>
            );
          })}
          {failed && <Arrow from={[1.5, 1.1]} to={[race ? 1.5 : 2.5, DIRECT_Y]} look="fault" />}
          {failed && !race && <Arrow from={[1.5, DIRECT_Y]} to={[2.5, 1.1]} look="fault" />}
        </Board>
        <Outcome text={now.says} tone={failed ? 'fault' : undefined} />
      </>
    );
  },
} satisfies View;
