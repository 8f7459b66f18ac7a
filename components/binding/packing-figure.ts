import { toDom } from 'hast-util-to-dom';
import { SavedEdits } from '../../src/book/saved';
import { changesFrom } from '../../src/book/state';
import { fill } from '../cell/dom';
import { pack } from './packing';
import { drawing, verdict } from './packing-drawing';
import { EXAMPLES } from './packing-examples';

export default function mount(host: HTMLElement): void {
  const examples = host.querySelector('select')!;
  const source = host.querySelector('textarea')!;
  const status = host.querySelector('[role="status"]')!;
  const saved = new SavedEdits(() => localStorage, 'fenceline:packing');
  const texts = { ...EXAMPLES, ...saved.load().texts };
  let unsaved = false;

  function update(): void {
    const packing = pack(source.value);
    const refused = typeof packing === 'string';
    host.toggleAttribute('data-refused', refused);
    status.textContent = refused ? packing : verdict(packing);
    if (!refused) fill(host.querySelector('.result')!, ...drawing(packing).map((part) => toDom(part)));
  }

  host.addEventListener('input', ({ target }) => {
    if (target === examples) source.value = texts[examples.value];
    else {
      texts[examples.value] = source.value || EXAMPLES[examples.value];
      unsaved = saved.save(changesFrom(EXAMPLES, texts), Object.keys(EXAMPLES)) !== undefined;
    }
    update();
  });
  // Not at once, since emptying it may be the first step of pasting.
  source.addEventListener('blur', () => {
    source.value ||= texts[examples.value];
    update();
  });
  addEventListener('beforeunload', (event) => unsaved && event.preventDefault());
  source.value = texts[examples.value];
  update();
}
