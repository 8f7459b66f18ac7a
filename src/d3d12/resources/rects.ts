import { mipExtent } from '../footprints';
import type { RECT } from '../generated/core';
import type { Draw } from '../trace';
import type { Resource } from './resource';

type Rect = Draw['scissor'];

/** Whether a discard with these rectangles takes in all of a mip, as it does with none. */
export function coversMip({ desc }: Resource, mip: number, rects: RECT[] = []): boolean {
  const reachesEdges = ({ left, top, right, bottom }: RECT): boolean =>
    left <= 0 && top <= 0 && right >= mipExtent(desc.Width, mip) && bottom >= mipExtent(desc.Height, mip);
  return rects.length === 0 || rects.some(reachesEdges);
}

/** The parts of `rects` that lie inside. With none given, everything. */
export function clipped(rects: RECT[], width: number, height: number): Rect[] {
  if (rects.length === 0) return [[0, 0, width, height]];
  const clip = (edge: number, side: number): number =>
    Math.min(Math.max(Math.trunc(edge), 0), side % 2 ? height : width);
  return rects
    .map(({ left, top, right, bottom }) => [left, top, right, bottom].map(clip) as Rect)
    .filter(([left, top, right, bottom]) => left < right && top < bottom);
}

/** What a clear with these rectangles writes of a mip, unless that is all of it. */
export function partsOfMip({ desc }: Resource, mip: number, rects: RECT[] = []): Rect[] | undefined {
  const [width, height] = [desc.Width, desc.Height].map((side) => mipExtent(side, mip));
  const parts = clipped(rects, width, height);
  const whole = parts.some(([left, top, right, bottom]) => right - left === width && bottom - top === height);
  return whole ? undefined : parts;
}
