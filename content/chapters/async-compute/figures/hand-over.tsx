import type { VNode } from 'preact';
import { Arrow, Block, Board, frameHue, Words, type Place } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import type { Point } from '../../../../components/instrument/shapes';
import type { View } from '../../../../components/instrument/view';
import type { Measured } from './hand-over.model';
import type { Job } from './parts/jobs';

const [TOP, MIDDLE, FOOT, HIGH] = [0.6, 2.7, 4.8, 1.25];
const [CENTRE, APART] = [7, MIDDLE - TOP];
const BUFFER_X = [5.2, 8.8];

/** The job that a queue is running, or else the one that it will run next. */
const jobAt = (jobs: Job[], now: number): Job => jobs.find(({ end }) => end > now)!;

/** Half of the loop: a queue's three items, and the fence that it waits for. The direct queue's half is upside down. */
function Half(props: {
  kind: 'Step' | 'Frame';
  n: number;
  awaits: number;
  fence: number;
  running: boolean;
}): VNode {
  const { kind, n, awaits, fence, running } = props;
  const [name, way, awaited, own] =
    kind === 'Step' ? ['Compute', 1, 'drawn', 'stepped'] : ['Direct', -1, 'stepped', 'drawn'];
  const held = fence < awaits;
  const at = (along: number, out: number): Point => [CENTRE + way * along, MIDDLE + HIGH / 2 - way * out];
  const around = ([x, y]: Point, w = 3, h = HIGH): Place => ({
    x: x - w / 2,
    y: y - h / 2,
    w,
    h,
  });
  const [near, far] = [HIGH / 2, APART - HIGH / 2];
  return (
    <>
      <Words {...around(at(0, APART + near + 0.3), 6, 0.6)} text={`${name} queue`} part="gpu" />
      <Block
        {...around(at(-5.5, 0))}
        round
        text={`\`${awaited}\``}
        note={`is ${fence}`}
        part={`fence ${awaited}`}
      />
      <Block
        {...around(at(-5.5, APART))}
        text="`Wait`"
        note={awaits > 0 ? `for ${awaits}` : 'none yet'}
        look={held ? 'idle' : 'outline'}
        current={held}
        part={`stall ${awaited}`}
      />
      <Block
        {...around(at(0, APART), 6)}
        text={`${kind} ${n}`}
        hue={frameHue(n)}
        look={running ? 'solid' : 'empty'}
        part={kind.toLowerCase()}
      />
      <Block
        {...around(at(5.5, APART))}
        text="`Signal`"
        note={String(n)}
        look="empty"
        part={`signal ${own}`}
      />
      <Arrow from={at(-5.5, near)} to={at(-5.5, far)} look={held ? 'dashed' : 'faint'} part={awaited} />
      <Arrow from={at(-4, APART)} to={at(-3, APART)} look="faint" />
      <Arrow from={at(3, APART)} to={at(4, APART)} look="faint" />
      <Arrow from={at(5.5, far)} to={at(5.5, near)} look="faint" part={own} />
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
    const [step, frame] = [jobAt(measured[vsync].steps, now), jobAt(measured[vsync].frames, now)];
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
          <Half kind="Step" n={step.n} awaits={step.n - 2} fence={drawn} running={stepping} />
          <Half kind="Frame" n={frame.n} awaits={frame.n} fence={stepped} running={drawing} />
          {[stepped, step.n].map((n) => {
            const holds = n === stepped || stepping ? n : n - 2;
            const note = n === step.n && stepping ? `writing ${n}` : holds > 0 ? `result ${holds}` : 'start';
            return (
              <Block
                x={BUFFER_X[n % 2] - 1.7}
                y={MIDDLE}
                w={3.4}
                h={HIGH}
                text={`Buffer ${n % 2}`}
                note={note}
                hue={frameHue(holds)}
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
                hue={frameHue(step.n)}
              />
              <Arrow from={[from, MIDDLE]} to={[from, TOP + HIGH]} hue={frameHue(stepped)} />
              <Arrow from={[to, TOP + HIGH]} to={[to, MIDDLE]} hue={frameHue(step.n)} />
            </>
          )}
          {drawing && (
            <Arrow
              from={[BUFFER_X[frame.n % 2], MIDDLE + HIGH]}
              to={[BUFFER_X[frame.n % 2], FOOT]}
              hue={frameHue(frame.n)}
            />
          )}
        </Board>
        <Outcome text={sentence} />
      </>
    );
  },
} satisfies View<Measured>;
