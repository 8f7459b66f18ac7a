// Redraws a figure when its controls move, or when the BRDF of the cell that it follows is edited.
import { evaluateReference, type Evaluate } from '../../src/light/reference';
import type { Mount } from '../chrome/lazy-element';
import { loadView, type Values } from './view';

const BOOKS = 'This is the book’s BRDF. With WebGPU, the figure follows your edits.';
const READERS = 'Computed on your GPU from brdf.hlsl in the cell above.';

/** Runs `task` one at a time. Calls made meanwhile become one further run. */
function coalesced(task: () => Promise<void>): () => Promise<void> {
  let last = Promise.resolve();
  let queued = false;
  return () => {
    if (queued) return last;
    queued = true;
    return (last = last.then(() => {
      queued = false;
      return task();
    }));
  };
}

/** Gives a function that returns the reader's BRDF, or nothing while there is no GPU to run it on. */
async function followBrdf(id: string, changed: () => void): Promise<() => Evaluate | undefined> {
  const [{ followCell }, { evaluateHlsl }] = await Promise.all([
    import('../cell/follow'),
    import('../../src/light/evaluate'),
  ]);
  const live = await followCell(id);
  let text = live.texts['brdf.hlsl'];
  live.on('screen', changed);
  live.on('texts', () => {
    if (text === live.texts['brdf.hlsl']) return;
    text = live.texts['brdf.hlsl'];
    changed();
  });
  return () => live.screen && evaluateHlsl(live.screen.player.device, live.files);
}

const mount: Mount = async (host) => {
  const { view: name, follows } = host.dataset;
  const fields = [...host.querySelectorAll<HTMLInputElement>('input, select')];
  const status = host.querySelector<HTMLElement>('.source');
  const [view, drawSolid] = await Promise.all([
    loadView(name!),
    host.querySelector('canvas') && import('./lobe-solid').then((solid) => solid.default(host)),
  ]);
  let readersBrdf = (): Evaluate | undefined => undefined;

  const redraw = coalesced(async () => {
    const values: Values = Object.fromEntries(fields.map(({ name, value }) => [name, Number(value)]));
    for (const field of fields) field.parentElement!.querySelector('.value')?.replaceChildren(field.value);
    const readers = readersBrdf();
    const evaluate = readers ?? evaluateReference;
    let fault: string | undefined;
    try {
      const [markup] = await Promise.all([view.draw(values, evaluate), drawSolid?.(values, evaluate)]);
      host.querySelector('.drawing')!.innerHTML = markup;
    } catch (error) {
      fault = (error as Error).message;
    }
    host.toggleAttribute('data-stale', fault !== undefined);
    const message = fault ?? (readers ? READERS : BOOKS);
    if (status && status.textContent !== message) status.textContent = message;
  });

  host.addEventListener('input', redraw);
  await redraw();
  if (!follows) return;
  readersBrdf = await followBrdf(follows, redraw);
  await redraw();
};

export default mount;
