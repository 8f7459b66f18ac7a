// A made-up sky in one dimension, and the rays of a rough surface in it. Angles are in degrees.
import { radians, steps } from '../../../../../src/light/vectors';

export interface Window {
  from: number;
  to: number;
  light: number;
}

/** The mean light between two angles. */
export function meanLight(dim: number, windows: Window[], from: number, to: number): number {
  return windows.reduce((sum, window) => {
    const shared = Math.max(Math.min(to, window.to) - Math.max(from, window.from), 0);
    return sum + ((window.light - dim) * shared) / (to - from);
  }, dim);
}

export interface Ray {
  /** From the mirror direction. */
  angle: number;
  /** The stretch of sky that it stands for. */
  from: number;
  to: number;
}

/** The angle from the mirror direction within which this share of GGX's rays lie, up to the horizon. */
export function spreadOf(roughness: number, share: number): number {
  const alpha = Math.max(roughness ** 2, 0.002);
  const u = share / Math.hypot(1, alpha);
  return (2 * Math.atan((alpha * u) / Math.sqrt(1 - u * u))) / radians(1);
}

/** Rays that each stand for an equal share of the lobe, seen head on. */
export function raysOf(roughness: number, count: number): Ray[] {
  const angles = steps(-1, 1, 2 * count + 1).map((share) => spreadOf(roughness, share));
  return Array.from({ length: count }, (_, ray) => ({
    from: angles[2 * ray],
    angle: angles[2 * ray + 1],
    to: angles[2 * ray + 2],
  }));
}
