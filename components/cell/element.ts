// All of a cell's script that a page loads before the cell nears the screen.
import { LazyElement, type Mount } from '../chrome/lazy-element';
import type { CellOptions, LiveCell } from './live-cell';

export class CellElement extends LazyElement {
  options: CellOptions = {};
  /** Set once `load` has resolved. */
  live?: LiveCell;

  constructor() {
    super();
    this.addEventListener('click', (event) => this.#keepEarlyClick(event), { capture: true });
  }

  /** A click that comes before the code does is kept for it. */
  async #keepEarlyClick(event: Event): Promise<void> {
    const button = (event.target as Element).closest('button');
    if (this.dataset.state || !button) return;
    event.stopPropagation();
    await this.load();
    button.click();
  }

  protected importMount(): Promise<{ default: Mount }> {
    return import('./mount');
  }
}

export function findCell(id: string): CellElement | null {
  return document.querySelector(`live-cell[data-cell="${CSS.escape(id)}"]`);
}

export function linkInAddress(): { id: string | null; state: string | null } {
  const parameters = new URLSearchParams(location.hash.slice(1));
  return { id: parameters.get('cell'), state: parameters.get('state') };
}

function goToLinkedCell(): void {
  findCell(linkInAddress().id ?? '')?.scrollIntoView();
}

customElements.define('live-cell', CellElement);
addEventListener('hashchange', goToLinkedCell);
goToLinkedCell();
