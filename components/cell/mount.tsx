// Brings a cell's element to life.
import { hydrate, render } from 'preact';
import { takeDrops } from '../ui/drops';
import type { LazyElement } from '../ui/lazy-element';
import { attributesOf } from './attributes';
import type { CellElement } from './element';
import { LiveCell } from './live-cell';
import { keep, startWith } from './live/keeping';
import { Frame } from './parts/Frame';

function reportStops(live: LiveCell): void {
  const { driver, display } = live;
  const trouble = (): string | undefined =>
    display?.adapter.value === 'lost'
      ? 'The browser took the GPU device away, as it may after a driver reset or very heavy work. Your edits are kept.'
      : driver.failure.value && `The cell could not start: ${driver.failure.value}`;
  live.watch(trouble, (text) => {
    if (!text) return;
    if (display?.adapter.value === 'lost') driver.stop();
    const actions = { 'Start again': () => live.run() };
    live.notify(text, { topic: 'stopped', holds: () => trouble() === text, actions });
  });
}

/** The tools for shaders are fetched when a shader is first shown, the picture is clicked or C++ is reached for. */
function plugInTools(live: LiveCell): void {
  const { code, store } = live;
  const load = async (): Promise<void> => {
    const { default: toolsFor } = await import('./shader-tools/tools');
    if (!live.signal.aborted) code.tools.value ??= toolsFor(live);
  };
  live.watch(
    () =>
      code.wantsTools.value ||
      (store.isCpp && code.reached.value) ||
      (live.folds.shows('code') && code.active.value !== store.program),
    (wanted) => void (wanted && live.fetching(load)),
  );
}

function plugInWindow(live: LiveCell): void {
  live.watch(
    () => live.store.isCpp && Boolean(live.screen),
    (wanted) => {
      if (!wanted) return;
      const listening = new AbortController();
      void live.fetching(async () => (await import('./cpp/window')).beWindow(live, listening.signal));
      return () => listening.abort();
    },
  );
}

/** Files that are dropped on a cell join its project, except where one of its own loaders takes them. */
function takeFiles(live: LiveCell, host: CellElement): void {
  const hasLoader = Object.values(live.cell.assets).some(({ drop }) => drop);
  const zone = hasLoader ? host.querySelector('.cell-side')! : host;
  const stop = takeDrops(zone, (_, transfer) => {
    // A folder's entries can only be asked for during the event.
    const dropped = [...transfer.items].map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
    void live.fetching(async () => (await import('./project/transfers')).addFiles(live, dropped));
  });
  live.signal.addEventListener('abort', stop);
}

function create(host: CellElement): LiveCell {
  const { cell, options } = JSON.parse(host.dataset.props!);
  const live = new LiveCell(cell, options);
  // The built page shows the cell as it opens, so saved work is laid over it only afterwards.
  hydrate(<Frame live={live} />, host);
  return live;
}

export default async function mount(element: LazyElement): Promise<void> {
  const host = element as CellElement;
  if (host.live?.signal.aborted) return;
  if (host.live) render(<Frame live={host.live} />, host);
  const live = host.live ?? create(host);
  live.signal.addEventListener('abort', () => render(null, host));
  live.watch(
    () => Object.entries(attributesOf(live)),
    (attributes) => {
      for (const [name, value] of attributes) {
        if (value === undefined) host.removeAttribute(name);
        else if (host.getAttribute(name) !== value) host.setAttribute(name, value);
      }
    },
  );
  live.attach(host);
  reportStops(live);
  plugInTools(live);
  plugInWindow(live);
  if (!live.options.fixedFiles) takeFiles(live, host);
  const replay = live.options.scratch ? undefined : await keep(live);
  host.live = live;
  const started = startWith(live, replay);
  // Clicks are held back until this ends, and C++ may first have to fetch its compiler.
  if (!live.store.isCpp) await started;
}
