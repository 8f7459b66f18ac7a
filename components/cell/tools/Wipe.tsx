// The right picture beside a misuse's: a second run, of the same text with every misuse undone.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { withoutMisuses } from '../../../src/cell/misuse';
import { KEPT_FRAMES } from '../../../src/run/history';
import type { Batch, Program } from '../../../src/sandbox/protocol';
import { watch } from '../../ui/signals';
import { useCell } from '../context';
import type { LiveCell } from '../live-cell';
import { CATCH_UP } from '../live/driver';
import { Runner } from '../../../src/run/runner';
import { runnable } from '../runnable';
import { Screen } from '../live/screen';

interface Frame {
  frame: number;
  time: number;
}

function rightProgram(live: LiveCell): Program {
  const { source, files } = live.store.programOf(withoutMisuses(live.cell, live.texts));
  return { ...live.driver.program, source, files };
}

/** Keeps a second run level with the cell's. Gives the function that ends it. */
function runBeside(live: LiveCell, canvas: HTMLCanvasElement, onFrame: (frame: number) => void): () => void {
  const { cell, state, driver } = live;
  const main = live.screen!;
  const kept = { main: [] as Frame[], own: [] as Frame[] };
  const keep = (side: keyof typeof kept, { trace }: Batch): void => {
    kept[side] = [...kept[side], ...trace.filter((command) => command.op === 'present')].slice(-KEPT_FRAMES);
  };
  const reached = (side: keyof typeof kept): number => kept[side].at(-1)?.frame ?? 0;
  // A misuse changes the timing, so the two runs are matched by frame and not by time.
  const show = (at = state.past.peek()): void => {
    const shown = kept.main.findLast(({ time }) => time <= at!) ?? kept.main.at(0);
    screen.show(
      at === undefined ? undefined : kept.own.find(({ frame }) => frame >= (shown?.frame ?? 0))?.time,
    );
  };
  const screen = new Screen(main.device, canvas, {
    races: false,
    keep: live.hasViews ? KEPT_FRAMES : 1,
    onPresent({ frame }) {
      onFrame(frame);
      if (state.past.peek() !== undefined) show();
    },
  });
  const keepUp = (): void => {
    if (cell.still) runner.advance(CATCH_UP);
    else if (reached('own') < reached('main')) runner.advance({ ...CATCH_UP, presents: 1 });
  };
  let starts = 0;
  const start = async (): Promise<void> => {
    const ticket = ++starts;
    // The cell itself says why a program does not compile.
    const { program } = await runnable(cell, rightProgram(live)).catch(() => ({ program: undefined }));
    if (!program || ticket !== starts) return;
    [canvas.width, canvas.height] = [main.canvas.width, main.canvas.height];
    kept.own = [];
    runner.start(program, { strategy: { kind: 'timed' }, still: cell.still }, screen);
    keepUp();
  };
  const runner: Runner = new Runner({
    started: () => (kept.own = []),
    batch(batch) {
      keep('own', batch);
      if (batch.status === 'running' && !cell.still) keepUp();
    },
    swapped: (swapped) => (swapped ? keepUp() : void start()),
    broke: (error) => reportError(error),
  });

  const before = state.count.peek();
  const begun = (): boolean => state.count.peek() > before;
  const stops = [
    watch(
      () => state.count.value,
      () => {
        kept.main = [];
        if (begun()) void start();
      },
    ),
    watch(() => state.past.value, show),
    watch(
      () => state.texts.value,
      () => void (begun() && runner.swapShaders(rightProgram(live).files!)),
    ),
    driver.onBatch((batch) => {
      if (!begun()) return;
      keep('main', batch);
      if (runner.status !== 'ended') runner.setInputs(live.inputs);
      keepUp();
    }),
  ];
  void live.run();
  return () => {
    starts++;
    for (const stop of stops) stop();
    runner.stop();
    screen.destroy();
  };
}

export default function Wipe(): VNode {
  const live = useCell();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [share, setShare] = useState(50);
  const [frame, setFrame] = useState<number>();
  useLayoutEffect(() => runBeside(live, canvas.current!, setFrame), []);
  return (
    <div class="cell-wipe" style={{ '--wipe': `${share}%` }}>
      <canvas ref={canvas} role="img" aria-label="The same program without its misuses" data-frame={frame} />
      <span>Correct</span>
      <span>Misuse</span>
      <input
        type="range"
        min={0}
        max={100}
        value={share}
        aria-label="Wipe between the right picture and this one"
        onInput={({ currentTarget }) => setShare(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
