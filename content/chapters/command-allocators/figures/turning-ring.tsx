import type { VNode } from 'preact';
import { Board, Marker } from '../../../../components/instrument/board';
import { Outcome } from '../../../../components/instrument/readings';
import { Drawing, Label, onCircle, pathOf, type Point } from '../../../../components/instrument/shapes';
import { SketchLanes } from '../../../../components/instrument/SketchLanes';
import type { View } from '../../../../components/instrument/view';
import type { Measured } from './turning-ring.model';

const SPAN_MS = 43;
const [CENTRE, INNER, OUTER] = [142, 38, 106];
/** Between two allocators, in turns. */
const GAP = 0.008;

const at = (radius: number, turns: number): Point => onCircle([CENTRE, CENTRE], radius, turns);

function sector(from: number, to: number): string {
  const arc = (radius: number): Point[] =>
    Array.from({ length: 41 }, (_, step) => {
      const gap = (GAP * INNER) / radius;
      return at(radius, from + gap + ((to - from - 2 * gap) * step) / 40);
    });
  return `${pathOf([...arc(OUTER), ...arc(INNER).reverse()])}Z`;
}

function Processor({ name, turns, waits }: { name: string; turns: number; waits?: boolean }): VNode {
  const [x, y] = at(OUTER + 18, turns);
  return (
    <g style={{ '--hue': 'var(--ink)' }} data-part={name.toLowerCase()}>
      <circle class={waits ? 'seat' : 'solid'} cx={x} cy={y} r={16} />
      <Label at={[x, y + 4]} look={waits ? 'name' : 'handle'}>
        {name}
      </Label>
    </g>
  );
}

export default {
  controls: [
    { name: 'choice', label: 'Allocators', options: ['1', '2', '3'], value: 1 },
    {
      name: 'now',
      label: 'Time',
      min: 0.5,
      max: SPAN_MS - 0.5,
      step: 0.25,
      unit: 'ms',
      seconds: 14,
      value: 23.5,
    },
  ],
  draw({ choice, now }, { measured, set }) {
    const [sketch, count] = [measured[choice], choice + 1];
    const [cpu, gpu] = [0, 1].map((lane) =>
      sketch.bars.findLast((bar) => bar.lane === lane && !bar.waits && bar.start <= now),
    );
    const fence = sketch.signals.findLast(({ time }) => time <= now)?.value ?? 0;
    const begun = cpu!.frame;
    const needed = begun + 1 - count;
    const submitted = now >= cpu!.end || gpu?.frame === begun;
    const [waits, idle] = [submitted && fence < needed, !gpu || now >= gpu.end];
    const [cpuTurns, gpuTurns] = [cpu, gpu].map((bar) =>
      bar ? (bar.frame + Math.min((now - bar.start) / (bar.end - bar.start), 1)) / count : 0,
    );
    const text = waits
      ? `Frame ${begun + 1} needs the allocator of frame ${needed}. The CPU waits for the fence to reach ${needed}.`
      : submitted
        ? `The CPU has submitted frame ${begun}.`
        : `The CPU records frame ${begun}, and the GPU ${idle ? 'has nothing to do' : `reads frame ${gpu!.frame} from another allocator`}.`;
    const bars = sketch.bars
      .filter(({ start }) => start < SPAN_MS)
      .map((bar) => ({ ...bar, end: Math.min(bar.end, SPAN_MS) }));

    return (
      <>
        <Drawing extent={[2 * CENTRE, 2 * CENTRE]} description={text} widest={19}>
          {Array.from({ length: count }, (_, slot) => {
            const frame = begun - ((begun - slot + count) % count);
            const [x, y] = at((INNER + OUTER) / 2, (slot + 0.5) / count);
            const busy = frame > fence;
            const state =
              frame === begun && !submitted ? 'recording' : frame === gpu?.frame ? 'running' : 'queued';
            return (
              <g
                data-hue={busy ? frame : undefined}
                data-part={`command-allocator ${busy ? 'frames-in-flight' : ''}`}
              >
                <path class={busy ? 'area ray' : 'guide'} d={sector(slot / count, (slot + 1) / count)} />
                <Label at={[x, busy ? y - 2 : y + 4]} look={busy ? 'name' : undefined}>
                  {busy ? `Frame ${frame}` : 'free'}
                </Label>
                {busy && (
                  <text x={x} y={y + 13} text-anchor="middle" style={{ fill: 'var(--ink)' }}>
                    {state}
                  </text>
                )}
              </g>
            );
          })}
          <g style={{ '--hue': 'var(--ink)' }} data-part="fence">
            <Label at={[CENTRE, CENTRE - 6]}>Fence</Label>
            <Label at={[CENTRE, CENTRE + 14]} look="vector">
              {fence}
            </Label>
          </g>
          {!idle && <Processor name="GPU" turns={gpuTurns} />}
          <Processor name="CPU" turns={cpuTurns} waits={waits} />
        </Drawing>
        <Board
          across={SPAN_MS}
          down={2.1}
          lanes
          description="The same run, as a timeline."
          onPoint={(x) => set('now', x)}
        >
          <SketchLanes sketch={{ ...sketch, bars }} pitch={1.1} names={['CPU', 'GPU']} now={now} />
          <Marker x={now} />
        </Board>
        <Outcome text={text} />
      </>
    );
  },
} satisfies View<Measured>;
