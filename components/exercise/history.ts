import type { Exercise } from '../../src/course/exercise/schema';
import { answerView } from '../../src/course/results-view';
import type { SavedWork, Snapshot } from '../../src/course/saved-work';
import { button, el } from '../cell/dom';
import { show } from './show';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function entryView(exercise: Exercise, { at, text, note }: Snapshot, restore: () => void): HTMLElement {
  const time = Date.parse(at);
  const entry = el(
    'details',
    {},
    el('summary', {}, note, el('small', {}, time ? ` ${WHEN.format(time)}` : '')),
  );
  const fill = (): void =>
    entry.append(show(answerView(exercise, text)), button('Restore this version', restore));
  entry.addEventListener('toggle', fill, { once: true });
  return entry;
}

export function historyView(exercise: Exercise, saved: SavedWork, onRestore: () => void): HTMLElement {
  const entries = saved.work.history.map((snapshot) =>
    entryView(exercise, snapshot, () => {
      saved.replace(snapshot.text, 'Before restoring');
      onRestore();
    }),
  );
  const empty = el(
    'p',
    {},
    'Earlier versions appear here: one at each check, and every few minutes as you type.',
  );
  return el('div', { class: 'history' }, ...(entries.length > 0 ? entries : [empty]));
}
