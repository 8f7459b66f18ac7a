import { toDom } from 'hast-util-to-dom';
import { fill } from '../cell/dom';
import { drawing, USES } from './barrier-pair';

export default function mount(host: HTMLElement): void {
  function update(): void {
    const [before, after] = Array.from(host.querySelectorAll('select'), ({ value }) => USES[value]);
    fill(host.querySelector('.result')!, ...drawing(before, after).map((part) => toDom(part)));
  }

  host.addEventListener('input', update);
  update();
}
