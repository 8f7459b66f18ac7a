// Offers a note or a scratch cell at the end of each section. Their own code loads when there is one.
import { marginPrefix, type Margin } from '../../src/course/margins';
import { storedEntries } from './storage';

const panel = document.querySelector<HTMLElement>('.your-work')!;
const prefix = marginPrefix(panel.querySelector<HTMLElement>('[data-chapter]')!.dataset.chapter!);
/** By the id of the heading that follows: where a section's notes go. */
const places = new Map([['', panel]]);

for (const heading of panel.parentElement!.querySelectorAll(':scope > h2[id]')) {
  const place = document.createElement('div');
  place.className = 'margin-add no-print';
  place.innerHTML = `<span>
    <button class="button quiet" data-add="note" aria-label="Add a note here">+ Note</button>
    <button class="button quiet" data-add="cell" aria-label="Add a scratch cell here">+ Scratch cell</button>
  </span>`;
  heading.before(place);
  places.set(heading.id, place);
}

for (const [before, place] of places) {
  for (const control of place.querySelectorAll<HTMLElement>('[data-add]')) {
    const kind = control.dataset.add as Margin['kind'];
    control.addEventListener('click', async () =>
      (await import('./margins')).addMargin(prefix, kind, before, place),
    );
  }
}

async function showSaved(): Promise<void> {
  const entries = storedEntries(prefix).sort();
  if (entries.length > 0) (await import('./margins')).showMargins(entries, places);
}

void showSaved();
addEventListener('storage', showSaved);
