// The right picture beside a misuse's: a second run, of the same text with every misuse undone.
import { programOf } from '../../src/book/cell';
import { withoutMisuses } from '../../src/book/misuse';
import { el } from './dom';
import type { LiveCell } from './live-cell';
import { Runner } from './runner';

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
    el('span', {}, 'Right'),
    el('span', {}, 'With the misuse'),
    handle,
  );
  handle.addEventListener('input', () => wipe.style.setProperty('--wipe', `${handle.value}%`));
  live.part('caption').before(wipe);
  signal.addEventListener('abort', () => wipe.remove());

  const { Screen } = await import('./screen');
  if (signal.aborted) return;
  const frames = { main: 0, own: 0 };
  const screen = new Screen(main!.device, canvas, {
    races: false,
    onPresent: ({ frame }) => (frames.own = frame),
  });
  const keepUp = (): void => {
    if (cell.still) runner.advance({ ms: 500, presents: 6 });
    else if (frames.own < frames.main) runner.advance({ ms: 500, presents: 1 });
  };
  const rightProgram = (): LiveCell['program'] => ({
    ...live.program,
    ...programOf(cell, withoutMisuses(cell, live.texts), live.inputs),
    capabilities: live.capabilities,
  });
  const start = (): void => {
    [canvas.width, canvas.height] = [main!.canvas.width, main!.canvas.height];
    frames.main = frames.own = 0;
    runner.start(rightProgram(), { strategy: { kind: 'timed' }, still: cell.still }, screen);
    keepUp();
  };
  const follow = ({ frame }: { frame: number }): void => {
    frames.main = frame;
    runner.setInputs(live.inputs);
    keepUp();
  };
  const runner: Runner = new Runner({
    started: () => (frames.own = 0),
    batch: ({ status }) => status === 'running' && !cell.still && keepUp(),
    swapped: (kept) => (kept ? keepUp() : start()),
  });

  live.on('start', start, signal);
  live.on('texts', () => runner.swapShaders(rightProgram().files!), signal);
  live.on('present', follow, signal);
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
