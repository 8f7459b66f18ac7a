// Brings a cell's markup to life.
import type { Cell } from '../../src/cell/cell';
import type { LazyElement } from '../chrome/lazy-element';
import { bindControls } from './controls';
import { download, el, isOn, setOn } from './dom';
import type { CellElement } from './element';
import { Keeper } from './keeper';
import { LiveCell } from './live-cell';
import { bindMessages } from './messages';
import { bindMisuses } from './misuses';
import { bindTransport } from './transport';
import { bindViews } from './views';

const DRAG_PIXELS = 4;

function bindMenu(live: LiveCell, keeper: Keeper): void {
  const more = live.host.querySelector('details')!;
  const close = (): void => {
    if (more.contains(document.activeElement)) more.querySelector('summary')!.focus();
    more.open = false;
  };
  live
    .part('menu')
    .addEventListener('click', ({ target }) => (target as Element).closest('.button') && close());
  more.addEventListener('keydown', ({ key }) => key === 'Escape' && close());
  for (const type of ['pointerdown', 'focusin']) {
    addEventListener(type, ({ target }) => (more.open &&= more.contains(target as Node)), {
      signal: live.signal,
    });
  }

  live.action('rerun', (toggle) => setOn(toggle, (live.rerunAsYouType = !isOn(toggle))));
  live.action('download', () => Object.entries(live.texts).forEach(([name, text]) => download(name, text)));
  live.action('race', () => live.findRace());
  live.action('scheduler', () => live.beScheduler());
  live.action('share', async () => (await import('./sharing')).share(live));
  live.action('embed', async () => (await import('./sharing')).embed(live));
  live.action('exercise', async () => (await import('./sharing')).makeExercise(live));
  live.action('lecture', async () => (await import('./lecture')).lecture(live, keeper));
}

function bindPicking(live: LiveCell): void {
  const canvas = live.host.querySelector('canvas');
  let pressed = { clientX: 0, clientY: 0 };
  canvas?.addEventListener('pointerdown', (event) => (pressed = event));
  canvas?.addEventListener('click', async (event) => {
    if (Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY) > DRAG_PIXELS) return;
    await live.code.plugIn();
    live.emit('pick', event);
  });
}

/** Until the reader does something with a cell, it may scroll its own editor, and it prints as it was built. */
function bindUse(live: LiveCell): void {
  const mark = (): boolean => live.host.toggleAttribute('data-used', true);
  for (const type of ['click', 'input']) live.host.addEventListener(type, mark);
  live.on('texts', mark);
}

/** A WebGPU canvas prints black, so a copy of its picture lies over it meanwhile. */
function bindPrinting(live: LiveCell): void {
  const copy = el('canvas');
  const cover = (): void => {
    const { screen, scope } = live;
    if (!screen || screen.canvas.hidden) return;
    const { canvas, calm } = screen;
    // Only what was drawn in this task can be copied.
    screen.calm = false;
    screen.show(scope.inThePast ? scope.shot.at : undefined);
    screen.calm = calm;
    [copy.width, copy.height] = [canvas.width, canvas.height];
    copy.getContext('2d')!.drawImage(canvas, 0, 0);
    canvas.after(copy);
  };
  addEventListener('beforeprint', cover, { signal: live.signal });
  addEventListener('afterprint', () => copy.remove(), { signal: live.signal });
}

export default async function mount(element: LazyElement): Promise<void> {
  const host = element as CellElement;
  const cell: Cell = JSON.parse(host.querySelector<HTMLElement>(':scope > template')!.dataset.cellJson!);
  const live = new LiveCell(host, cell);
  const keeper = new Keeper(live);
  bindMenu(live, keeper);
  for (const bind of [
    bindUse,
    bindPrinting,
    bindMessages,
    bindMisuses,
    bindControls,
    bindTransport,
    bindViews,
    bindPicking,
  ])
    bind(live);

  const hasDrops = Object.values(cell.assets).some(({ drop }) => drop);
  const [replay] = await Promise.all([
    keeper.open(),
    cell.camera && import('./camera').then(({ bindCamera }) => bindCamera(live)),
    cell.wipe && import('./wipe').then(({ bindWipe }) => bindWipe(live)),
    hasDrops && import('./drops').then(({ bindDrops }) => bindDrops(live)),
  ]);
  host.live = live;
  const started = replay
    ? keeper.replay(replay)
    : cell.explore === 'scheduler'
      ? live.beScheduler()
      : live.run();
  await Promise.all([started, !live.code.folded && live.code.open()]);
}
