import { defaultInputs, type CellState } from '../../src/cell/cell';
import { fragmentOf } from '../../src/cell/link';
import { changesFrom, stateOfTexts } from '../../src/cell/state';
import { href } from '../../src/site/href';
import { el } from './dom';
import type { LiveCell } from './live-cell';

function stateOf(live: LiveCell): CellState {
  const { cell, strategy } = live;
  const state: CellState = {
    ...stateOfTexts(cell, live.texts),
    inputs: changesFrom(defaultInputs(cell), live.chosenInputs),
    capabilities: changesFrom(cell.capabilities, live.capabilities),
    gpuSpeed: live.gpuSpeed === cell.gpuSpeed ? undefined : live.gpuSpeed,
    replay: ('replay' in strategy && strategy.replay) || undefined,
  };
  return Object.fromEntries(Object.entries(state).filter(([, value]) => JSON.stringify(value) !== '{}'));
}

/** Rejects with a `LinkError` when there is too much text. */
export async function linkTo(live: LiveCell, path = location.pathname + location.search): Promise<string> {
  return location.origin + path + (await fragmentOf(live.cell.id, stateOf(live)));
}

async function offer(live: LiveCell, label: string, make: () => Promise<string>): Promise<void> {
  let value: string;
  try {
    value = await make();
  } catch (error) {
    return void live.notify((error as Error).message, { topic: 'share' });
  }
  const content = el('input', { type: 'text', readonly: true, 'aria-label': label, value });
  const notice = live.notify(`${label}:`, { topic: 'share', content });
  content.select();
  // Where the clipboard is refused, the field is there to copy from.
  await navigator.clipboard?.writeText(value).then(
    () => (notice.firstElementChild!.textContent = `${label} copied.`),
    () => undefined,
  );
}

export function share(live: LiveCell): Promise<void> {
  return offer(live, 'Link', () => linkTo(live));
}

export function embed(live: LiveCell): Promise<void> {
  return offer(live, 'HTML', async () => {
    const { id, title } = live.cell;
    const src = await linkTo(live, href(`/embed/${id}/`));
    const height = live.host.offsetHeight + 48;
    return el('iframe', {
      src,
      title,
      width: '100%',
      height,
      allow: 'fullscreen; clipboard-write',
      style: 'border: 0',
    }).outerHTML;
  });
}

export async function makeExercise(live: LiveCell): Promise<void> {
  await linkTo(live, href('/teach/')).then(
    (link) => location.assign(link),
    (error: Error) => live.notify(error.message, { topic: 'share' }),
  );
}
