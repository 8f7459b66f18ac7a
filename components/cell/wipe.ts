// The right picture beside a misuse's: a second run, of the same text with every misuse undone.
import { programOf } from '../../src/cell/cell';
import { KEPT_FRAMES } from '../../src/run/history';
import { withoutMisuses } from '../../src/cell/misuse';
import type { Batch } from '../../src/sandbox/protocol';
import { el } from './dom';
import type { LiveCell } from './live-cell';
import { Runner } from './runner';

interface Frame {
  frame: number;
  time: number;
}

/** Opens the wipe, until `signal` is aborted. */
async function openWipe(live: LiveCell, signal: AbortSignal): Promise<void> {
  const { cell, screen: main } = live;
  const canvas = el('canvas', { role: 'img', 'aria-label': 'The same program without its misuses' });
  const handle = el('input', {
    type: 'range',
    min: 0,
    max: 100,
    value: 50,
    'aria-label': 'Wipe between the right picture and this one',
  });
  const wipe = el(
    'div',
    { class: 'cell-wipe' },
    canvas,
    el('span', {}, 'Correct'),
    el('span', {}, 'Misuse'),
    handle,
  );
  handle.addEventListener('input', () => wipe.style.setProperty('--wipe', `${handle.value}%`));
  live.part('caption').before(wipe);
  signal.addEventListener('abort', () => wipe.remove());

  const { Screen } = await import('./screen');
  if (signal.aborted) return;
  const kept = { main: [] as Frame[], own: [] as Frame[] };
  const keep = (side: keyof typeof kept, { trace }: Batch): void => {
    kept[side] = [...kept[side], ...trace.filter((command) => command.op === 'present')].slice(-KEPT_FRAMES);
  };
  const reached = (side: keyof typeof kept): number => kept[side].at(-1)?.frame ?? 0;
  let wasInThePast = false;
  // A misuse changes the timing, so the two runs are matched by frame and not by time.
  const followPlayhead = (): void => {
    const { inThePast, shot } = live.scope;
    if (!inThePast && !wasInThePast) return;
    wasInThePast = inThePast;
    const shown = kept.main.findLast(({ time }) => time <= shot.at) ?? kept.main.at(0);
    screen.show(inThePast ? kept.own.find(({ frame }) => frame >= (shown?.frame ?? 0))?.time : undefined);
  };
  const screen = new Screen(main!.device, canvas, {
    races: false,
    keep: cell.views.length > 0 ? KEPT_FRAMES : 1,
    onPresent: ({ frame }) => {
      canvas.dataset.frame = String(frame);
      followPlayhead();
    },
  });
  const keepUp = (): void => {
    if (cell.still) runner.advance({ ms: 500, presents: 6 });
    else if (reached('own') < reached('main')) runner.advance({ ms: 500, presents: 1 });
  };
  const rightProgram = (): LiveCell['program'] => ({
    ...live.program,
    ...programOf(cell, withoutMisuses(cell, live.texts), live.inputs),
    capabilities: live.capabilities,
  });
  const start = (): void => {
    [canvas.width, canvas.height] = [main!.canvas.width, main!.canvas.height];
    kept.own = [];
    runner.start(rightProgram(), { strategy: { kind: 'timed' }, still: cell.still }, screen);
    keepUp();
  };
  const follow = (batch: Batch): void => {
    keep('main', batch);
    runner.setInputs(live.inputs);
    keepUp();
  };
  const runner: Runner = new Runner({
    started: () => (kept.own = []),
    batch: (batch) => {
      keep('own', batch);
      if (batch.status === 'running' && !cell.still) keepUp();
    },
    swapped: (swapped) => (swapped ? keepUp() : start()),
  });

  live.on('start', () => (kept.main = []), signal);
  live.on('start', start, signal);
  live.on('draw', followPlayhead, signal);
  live.on('texts', () => runner.swapShaders(rightProgram().files!), signal);
  live.on('batch', follow, signal);
  signal.addEventListener('abort', () => {
    runner.stop();
    screen.destroy();
  });
  await live.run();
}

export function bindWipe(live: LiveCell): void {
  let open: AbortController | undefined;
  const [button] = live.action('wipe', () => setOpen(!open));

  function setOpen(wanted: boolean): void {
    open?.abort();
    open = wanted && live.screen && live.misuses.length > 0 ? new AbortController() : undefined;
    button.setAttribute('aria-pressed', String(Boolean(open)));
    if (open) void openWipe(live, open.signal);
    else if (wanted) live.notify(live.screen ? 'Switch a misuse on first.' : 'The comparison needs WebGPU.');
  }

  live.on('texts', () => live.misuses.length === 0 && setOpen(false));
  live.on('screen', () => setOpen(false));
  live.signal.addEventListener('abort', () => open?.abort());
}
