import type { VNode } from 'preact';
import {
  Arrow,
  Block,
  Board,
  Words,
} from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { View } from '../../../../components/instrument/view';
import type { Measured } from './hand-over.model';
import { hueOf, type Job } from './parts/jobs';

const [TOP, MIDDLE, FOOT, HIGH] = [0.6, 2.7, 4.8, 1.25];
const [LEFT, CENTRE, RIGHT] = [1.5, 7, 12.5];
const BUFFER_X = [5.2, 8.8];

/** The job that a queue is running, or else the one that it will run next. */
const jobAt = (jobs: Job[], now: number): Job => jobs.find(({ end }) => end > now)!;

/** A queue's three items. The compute queue's run to the right and the direct queue's back, to make a loop. */
function Items(props: {
  kind: 'Step' | 'Frame';
  n: number;
  awaits: number;
  running: boolean;
  held: boolean;
}): VNode {
  const { kind, n, awaits, running, held } = props;
  const [y, way, awaited, own] =
    kind === 'Step' ? [TOP, 1, 'drawn', 'stepped'] : [FOOT, -1, 'stepped', 'drawn'];
  const x = (along: number): number => CENTRE + way * along;
  return (
    <>
      <Block
        x={x(-5.5) - 1.5}
        y={y}
        w={3}
        h={HIGH}
        text="`Wait`"
        note={awaits > 0 ? `for ${awaits}` : 'none yet'}
        look={held ? 'idle' : 'outline'}
        current={held}
        part={`stall ${awaited}`}
      />
      <Block
        x={CENTRE - 3}
        y={y}
        w={6}
        h={HIGH}
        text={`${kind} ${n}`}
        hue={hueOf(n)}
        look={running ? 'solid' : 'empty'}
        part={kind.toLowerCase()}
      />
      <Block
        x={x(5.5) - 1.5}
        y={y}
        w={3}
        h={HIGH}
        text="`Signal`"
        note={String(n)}
        look="empty"
        part={`signal ${own}`}
      />
      {[-4, 3].map((along) => (
        <Arrow
          from={[x(along), y + HIGH / 2]}
          to={[x(along + 1), y + HIGH / 2]}
          look="faint"
        />
      ))}
    </>
  );
}

export default {
  controls: [
    {
      name: 'now',
      label: 'Time',
      min: 0.5,
      max: 66,
      step: 0.25,
      unit: 'ms',
      seconds: 24,
      value: 19.5,
    },
    { name: 'vsync', label: 'Vertical sync', value: 0 },
  ],
  draw({ now, vsync }, { measured }) {
    const [step, frame] = [
      jobAt(measured[vsync].steps, now),
      jobAt(measured[vsync].frames, now),
    ];
    const [stepped, drawn] = [step.n - 1, frame.n - 1];
    const [stepping, drawing] = [step.start <= now, frame.start <= now];
    const [stepHeld, frameHeld] = [drawn < step.n - 2, stepped < frame.n];
    const [from, to] = [BUFFER_X[stepped % 2], BUFFER_X[step.n % 2]];
    const written = Math.max(now - step.start, 0) / (step.end - step.start);
    const sentence = [
      stepHeld
        ? `Step ${step.n} waits for \`drawn\` to reach ${step.n - 2}.`
        : `Step ${step.n} writes buffer ${step.n % 2}.`,
      frameHeld
        ? `Frame ${frame.n} waits for \`stepped\` to reach ${frame.n}.`
        : `Frame ${frame.n} ${drawing || !vsync ? `reads buffer ${frame.n % 2}` : 'waits for the display'}.`,
    ].join(' ');
    return (
      <>
        <Board across={2 * CENTRE} down={FOOT + HIGH + 0.6} description={sentence}>
          <Words
            x={0}
            y={0}
            w={2 * CENTRE}
            h={0.6}
            text="Compute queue"
            part="gpu"
          />
          <Items
            kind="Step"
            n={step.n}
            awaits={step.n - 2}
            running={stepping}
            held={stepHeld}
          />
          <Items
            kind="Frame"
            n={frame.n}
            awaits={frame.n}
            running={drawing}
            held={frameHeld}
          />
          <Words
            x={0}
            y={FOOT + HIGH}
            w={2 * CENTRE}
            h={0.6}
            text="Direct queue"
            part="gpu"
          />

          <Block
            x={0}
            y={MIDDLE}
            w={3}
            h={HIGH}
            round
            text="`drawn`"
            note={`is ${drawn}`}
            part="fence drawn"
          />
          <Arrow
            from={[LEFT, FOOT]}
            to={[LEFT, MIDDLE + HIGH]}
            look="faint"
            part="drawn"
          />
          <Arrow
            from={[LEFT, MIDDLE]}
            to={[LEFT, TOP + HIGH]}
            look={stepHeld ? 'dashed' : 'faint'}
            part="drawn"
          />
          <Block
            x={RIGHT - 1.5}
            y={MIDDLE}
            w={3}
            h={HIGH}
            round
            text="`stepped`"
            note={`is ${stepped}`}
            part="fence stepped"
          />
          <Arrow
            from={[RIGHT, TOP + HIGH]}
            to={[RIGHT, MIDDLE]}
            look="faint"
            part="stepped"
          />
          <Arrow
            from={[RIGHT, MIDDLE + HIGH]}
            to={[RIGHT, FOOT]}
            look={frameHeld ? 'dashed' : 'faint'}
            part="stepped"
          />

          {[stepped, step.n].map((n) => {
            const holds = n === stepped || stepping ? n : n - 2;
            const note =
              n === step.n && stepping
                ? `writing ${n}`
                : holds > 0
                  ? `result ${holds}`
                  : 'start';
            return (
              <Block
                x={BUFFER_X[n % 2] - 1.7}
                y={MIDDLE}
                w={3.4}
                h={HIGH}
                text={`Buffer ${n % 2}`}
                note={note}
                hue={hueOf(holds)}
                part={`ping-pong buffer-${n % 2}`}
              />
            );
          })}
          {stepping && (
            <>
              <Block
                x={to - 1.7}
                y={MIDDLE + HIGH - 0.08}
                w={3.4 * written}
                h={0.28}
                look="solid"
                hue={hueOf(step.n)}
              />
              <Arrow
                from={[from, MIDDLE]}
                to={[from, TOP + HIGH]}
                hue={hueOf(stepped)}
              />
              <Arrow
                from={[to, TOP + HIGH]}
                to={[to, MIDDLE]}
                hue={hueOf(step.n)}
              />
            </>
          )}
          {drawing && (
            <Arrow
              from={[BUFFER_X[frame.n % 2], MIDDLE + HIGH]}
              to={[BUFFER_X[frame.n % 2], FOOT]}
              hue={hueOf(frame.n)}
            />
          )}
        </Board>
        <Outcome text={sentence} />
      </>
    );
  },
} satisfies View<Measured>;
