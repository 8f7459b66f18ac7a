// The slow, obvious sum in float64, and how far a kernel strays from it.
import { FLOATS_PER_BODY, VELOCITY, type Vector } from './bodies';

export interface Law {
  /** Of each body, times the constant of gravitation. */
  mass: number;
  softening: number;
}

/** A share of the sum of the sizes of the pulls on a body. Their own sum can cancel to nothing. */
export const TOLERANCE = 5e-4;
/** Stands in for that sum where it is smaller, as for a lone body. A cluster of the sample pulls with 2. */
const WEAKEST_PULL = 0.05;

export function exactPull(
  bodies: ArrayLike<number>,
  index: number,
  { mass, softening }: Law,
): { acceleration: Vector; sizes: number } {
  const here = index * FLOATS_PER_BODY;
  let [ax, ay, az, sizes] = [0, 0, 0, 0];
  for (let there = 0; there < bodies.length; there += FLOATS_PER_BODY) {
    if (there === here) continue;
    const x = bodies[there] - bodies[here];
    const y = bodies[there + 1] - bodies[here + 1];
    const z = bodies[there + 2] - bodies[here + 2];
    const squared = x * x + y * y + z * z + softening * softening;
    const strength = mass / (squared * Math.sqrt(squared));
    ax += x * strength;
    ay += y * strength;
    az += z * strength;
    sizes += mass / squared;
  }
  return { acceleration: [ax, ay, az], sizes };
}

/**
 * The worst error among `samples` bodies, the first and last included. `after` is the result of a step of
 * length 1 from rest, so that its velocities are accelerations. A NaN counts as infinitely wrong.
 */
export function worstError(
  before: Float32Array,
  after: Float32Array,
  law: Law,
  samples: number,
): { error: number; body: number } {
  const count = before.length / FLOATS_PER_BODY;
  const taken = Math.min(samples, count);
  let worst = { error: 0, body: 0 };
  for (let sample = 0; sample < taken; sample++) {
    const body = Math.round((sample * (count - 1)) / Math.max(taken - 1, 1));
    const { acceleration, sizes } = exactPull(before, body, law);
    const misses = acceleration.map((exact, axis) => after[body * FLOATS_PER_BODY + VELOCITY + axis] - exact);
    const error = Math.hypot(...misses) / Math.max(sizes, WEAKEST_PULL);
    if (!(error <= worst.error)) worst = { error: Number.isNaN(error) ? Infinity : error, body };
  }
  return worst;
}
