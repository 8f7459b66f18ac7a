// Cells that a page makes as it runs, such as an exercise's.
import './cell.css';
import { toHtml } from 'hast-util-to-html';
import type { Cell } from '../../src/cell/cell';
import type { CellElement } from './element';
import { followCell } from './follow';
import type { CellOptions, LiveCell } from './live-cell';
import { shellOf } from './shell';

/** The cell saves nothing: its maker listens for `texts`. */
export function createCell(parent: Element, cell: Cell, options: CellOptions = {}): Promise<LiveCell> {
  parent.insertAdjacentHTML('beforeend', toHtml(shellOf(cell, { scratch: true })));
  const host = parent.lastElementChild as CellElement;
  host.options = { ...options, scratch: true };
  return followCell(host);
}
