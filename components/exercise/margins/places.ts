// Makes a place for notes before each of a chapter's headings. Their code, and Preact, load only when there is
// a note, when one is asked for, or when the chapter's end nears the screen.
import { marginPrefix } from '../../../src/course/margins';
import { keepEarlyClicks } from '../../ui/early-clicks';
import { defineLazy, type LazyElement } from '../../ui/lazy-element';

const end = document.querySelector<LazyElement>('fl-margin')!;
const chapter = end.dataset.chapter!;
const places = new Map<string, HTMLElement>([['', end]]);
const unmounted = new AbortController();

defineLazy('fl-margin', async () => {
  const { mountMargins } = await import('./Margins');
  return { default: () => (mountMargins(chapter, places), unmounted.abort()) };
});

for (const heading of end.parentElement!.querySelectorAll(':scope > h2[id]')) {
  const place = Object.assign(document.createElement('div'), { className: end.className });
  place.append(end.querySelector('template')!.content.cloneNode(true));
  heading.before(place);
  places.set(heading.id, place);
  keepEarlyClicks(place, () => end.load().then(() => unmounted.signal.aborted), unmounted.signal);
}

/** It looks past the shelf, which would bring Preact with it. */
function loadIfAny(): void {
  try {
    if (Object.keys(localStorage).some((key) => key.startsWith(marginPrefix(chapter)))) void end.load();
  } catch {
    // Blocked storage holds none.
  }
}

loadIfAny();
for (const type of ['storage', 'pageshow']) addEventListener(type, loadIfAny, unmounted);
