// All of a cell's script that a page loads before the cell nears the screen.
import { LazyElement, type Mount } from '../ui/lazy-element';
import type { LiveCell } from './live-cell';

export class CellElement extends LazyElement {
  /** Set once `load` has resolved, unless the element's maker gives one before. */
  live?: LiveCell;

  protected importMount(): Promise<{ default: Mount }> {
    return import('./mount');
  }
}

export function findCell(id: string): CellElement | null {
  return document.querySelector(`live-cell[data-cell="${CSS.escape(id)}"]`);
}

function goToLinkedCell(): void {
  findCell(new URLSearchParams(location.hash.slice(1)).get('cell') ?? '')?.scrollIntoView();
}

customElements.define('live-cell', CellElement);
addEventListener('hashchange', goToLinkedCell);
goToLinkedCell();
