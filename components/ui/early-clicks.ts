// A built page shows its buttons before their code has come.
import type { Attempt } from './load-failure';

const nameOf = (button: HTMLButtonElement): string => button.ariaLabel ?? button.textContent.trim();

/** Preact may replace a built button, or reuse it for another, so it is found again by its name. */
function follow(host: Element, button: HTMLButtonElement): () => HTMLButtonElement | undefined {
  const name = nameOf(button);
  const all = (): HTMLButtonElement[] => [...host.querySelectorAll('button')];
  const namesakes = (): HTMLButtonElement[] => all().filter((other) => nameOf(other) === name);
  const [count, place, rank] = [all().length, all().indexOf(button), namesakes().indexOf(button)];
  // Where no button came or went, it was only renamed.
  return () => namesakes()[rank] ?? (all().length === count ? all()[place] : undefined);
}

/** Until `signal` aborts, a click on a button starts the load, and is made again when that is done. */
export function keepEarlyClicks(host: Element, load: Attempt, signal: AbortSignal): void {
  // A reader who sees nothing happen clicks again, and does not mean to undo the first click.
  const waiting = new Set<Element>();

  async function keep(event: Event): Promise<void> {
    const button = (event.target as Element).closest('button');
    if (!button || button.popoverTargetElement) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (waiting.has(button)) return;
    waiting.add(button);
    const find = follow(host, button);
    if (await load()) find()?.click();
    waiting.delete(button);
  }
  host.addEventListener('click', keep, { capture: true, signal });
}
