import type { Cell, ViewName } from '../../../src/cell/cell';

/** In the views' own units: a fixed part, and a part for each row. */
const HEIGHTS: Record<ViewName, { base: number; row: number; rows: number }> = {
  timeline: { base: 51, row: 34, rows: 2 },
  memory: { base: 43, row: 30, rows: 1 },
  descriptors: { base: 0, row: 60, rows: 1 },
  states: { base: 7, row: 23.5, rows: 3 },
  statistics: { base: 0, row: 57, rows: 1 },
};

export function heightOf(view: ViewName, cell: Cell): number {
  const { base, row, rows } = HEIGHTS[view];
  return base + row * (cell.rows[view] ?? rows);
}

export function hasTransport(views: ViewName[]): boolean {
  return views.some((view) => view !== 'statistics');
}
