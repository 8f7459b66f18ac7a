import { toDom } from 'hast-util-to-dom';
import type { Texts } from '../../src/cell/cell';
import { SavedEdits, STORAGE_PROBLEMS, type StorageProblem } from '../../src/storage/saved';
import { changesFrom } from '../../src/cell/state';
import { fill, setText } from '../cell/dom';
import { pack } from './packing';
import { drawing, verdict } from './packing-drawing';
import { EXAMPLES } from './packing-examples';

export default function mount(host: HTMLElement): void {
  const examples = host.querySelector('select')!;
  const source = host.querySelector('textarea')!;
  const status = host.querySelector('[role="status"]')!;
  const saved = new SavedEdits(() => localStorage, 'fenceline:packing');
  let texts: Texts;
  let problem: StorageProblem | undefined;
  const edits = (): Texts => changesFrom(EXAMPLES, texts);
  const unsaved = (): boolean => problem !== undefined && Object.keys(edits()).length > 0;

  function load(): void {
    ({ texts, problem } = saved.load());
    texts = { ...EXAMPLES, ...texts };
    source.value = texts[examples.value];
    update();
  }

  function update(): void {
    const packing = pack(source.value);
    const refused = typeof packing === 'string';
    host.toggleAttribute('data-refused', refused);
    status.textContent = refused ? packing : verdict(packing);
    const warning = problem === 'unreadable' || unsaved() ? STORAGE_PROBLEMS[problem!] : '';
    setText(host.querySelector('[role="alert"]')!, warning);
    if (!refused) fill(host.querySelector('.result')!, ...drawing(packing).map((part) => toDom(part)));
  }

  host.addEventListener('input', ({ target }) => {
    if (target === examples) source.value = texts[examples.value];
    else {
      texts[examples.value] = source.value || EXAMPLES[examples.value];
      problem = saved.save(edits(), Object.keys(EXAMPLES));
    }
    update();
  });
  // Not at once, since emptying it may be the first step of pasting.
  source.addEventListener('blur', () => {
    source.value ||= texts[examples.value];
    update();
  });
  addEventListener('storage', ({ key }) => key === saved.key && !unsaved() && load());
  addEventListener('beforeunload', (event) => unsaved() && event.preventDefault());
  load();
}
