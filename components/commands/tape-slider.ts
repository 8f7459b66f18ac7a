import type { LazyElement } from '../chrome/lazy-element';
import { readTape, type Tape } from './tape';

export default function mount(host: LazyElement): void {
  const tape = JSON.parse(host.dataset.tape!) as Tape;
  const slider = host.querySelector('input')!;
  const show = (): void => {
    const position = slider.valueAsNumber;
    const { value, outcome, sentence } = readTape(tape, position);
    host.querySelectorAll('li').forEach((item, index) => item.classList.toggle('passed', index < position));
    host.dataset.outcome = outcome;
    host.querySelector('.value')!.textContent = String(value);
    host.querySelector('.sentence')!.textContent = sentence;
  };
  slider.addEventListener('input', show);
  show();
}
