// Which pixel or thread is watched.
import type { Spot } from '../../gpu/probing';
import { gridOf, isFlat, type Work } from '../../gpu/work';

export interface Place {
  /** Shares of the picture, which hold when it changes size. */
  spot: Spot;
  /** A row of threads has no place on the real picture, so it has a number of its own. */
  thread: number;
  layer: number;
}

/** What the place is a place in. */
export interface Field {
  work?: Work;
  /** Of the picture. */
  size: number[];
}

function cellUnder(spot: Spot, { work, size }: Field): number[] {
  return gridOf(work, size).map((side, axis) => Math.floor(spot[axis] * side));
}

function centreOf(cell: number[], { work, size }: Field): Spot {
  return gridOf(work, size).map((side, axis) => (cell[axis] + 0.5) / side) as Spot;
}

/** How many pixels or threads there are along each axis. */
export function extentOf({ work, size }: Field): number[] {
  return work?.threads ?? [...size, 1];
}

/** The pixel, or the thread's ID. */
export function coordinatesOf({ spot, thread, layer }: Place, field: Field): number[] {
  const wanted = [...(isFlat(field.work) ? [thread, 0] : cellUnder(spot, field)), layer];
  return extentOf(field).map((count, axis) => Math.min(wanted[axis], count - 1));
}

/** Where the cross stands. For a row of threads, that is on the picture of that row. */
export function crossOf(place: Place, field: Field): Spot {
  if (!isFlat(field.work)) return place.spot;
  const [columns] = gridOf(field.work, field.size);
  const [thread] = coordinatesOf(place, field);
  return centreOf([thread % columns, Math.floor(thread / columns)], field);
}

export function pointedAt(place: Place, to: Spot, field: Field): Place {
  const spot = to.map((share) => Math.min(0.9999, Math.max(0, share))) as Spot;
  const [column, row] = cellUnder(spot, field);
  const thread = isFlat(field.work) ? row * gridOf(field.work, field.size)[0] + column : place.thread;
  return { ...place, spot, thread };
}

export function withCoordinate(place: Place, axis: number, value: number, field: Field): Place {
  const whole = Math.min(extentOf(field)[axis] - 1, Math.max(0, Math.floor(value || 0)));
  const [x, y, layer] = coordinatesOf(place, field).with(axis, whole);
  return isFlat(field.work)
    ? { ...place, thread: x, layer }
    : { ...place, spot: centreOf([x, y], field), layer };
}
