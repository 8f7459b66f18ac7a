import type { LazyElement } from '../chrome/lazy-element';
import { frameOf, splice } from './splice';

export default function mount(host: LazyElement): void {
  const slider = host.querySelector('input')!;
  const show = (): void => {
    const result = splice(slider.valueAsNumber);
    host.querySelectorAll('.recorded').forEach((row, index) => {
      result.draws.forEach(({ frame }, slot) =>
        row.children[slot].classList.toggle('run', frame === index + 1),
      );
    });
    host.querySelectorAll<HTMLElement>('.executed li').forEach((item, slot) => {
      item.textContent = result.draws[slot].pillar;
      item.dataset.hue = String(result.draws[slot].frame);
    });
    for (const pillar of host.querySelectorAll<SVGElement>('[data-pillar]')) {
      const frame = frameOf(result, pillar.dataset.pillar!);
      if (frame) pillar.dataset.hue = String(frame);
      else delete pillar.dataset.hue;
    }
    host.querySelector('[role="status"]')!.textContent = result.sentence;
  };
  slider.addEventListener('input', show);
  show();
}
