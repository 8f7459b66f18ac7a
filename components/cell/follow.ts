import { findCell, type CellElement } from './element';
import type { LiveCell } from './live-cell';

/** The running cell with this id, or the one around this element. Loads it if need be. */
export async function followCell(where: string | Element): Promise<LiveCell> {
  const host = typeof where === 'string' ? findCell(where) : where.closest<CellElement>('live-cell');
  await host?.load();
  if (!host?.live) throw new Error('The cell that this figure follows is not running.');
  return host.live;
}
