import { toDom } from 'hast-util-to-dom';
import { fill } from '../cell/dom';
import { pack } from './packing';
import { drawing, verdict } from './packing-drawing';
import { EXAMPLES } from './packing-examples';

export default function mount(host: HTMLElement): void {
  const examples = host.querySelector('select')!;
  const source = host.querySelector('textarea')!;
  const status = host.querySelector('[role="status"]')!;

  function update(): void {
    const packing = pack(source.value);
    const refused = typeof packing === 'string';
    host.toggleAttribute('data-refused', refused);
    status.textContent = refused ? packing : verdict(packing);
    if (!refused) fill(host.querySelector('.result')!, ...drawing(packing).map((part) => toDom(part)));
  }

  host.addEventListener('input', ({ target }) => {
    if (target === examples) source.value = EXAMPLES[examples.value];
    update();
  });
  update();
}
