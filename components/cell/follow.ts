import { useContext, useEffect, useState } from 'preact/hooks';
import { Host } from '../ui/host';
import type { CellElement } from './element';
import type { LiveCell } from './live-cell';

/** The running cell with this id, or the one around this element. Loads it if need be. */
export async function followCell(where: string | Element): Promise<LiveCell | undefined> {
  const { findCell } = await import('./element');
  const host = typeof where === 'string' ? findCell(where) : where.closest<CellElement>('live-cell');
  await host?.load();
  return host?.live;
}

/** For an island: the cell with this id, or else the one around the island, once it runs. */
export function useFollowedCell(id?: string): LiveCell | undefined {
  const host = useContext(Host);
  const [live, setLive] = useState<LiveCell>();
  useEffect(() => void followCell(id ?? host!).then(setLive), [id]);
  return live;
}
