// One body that moves in a plane, pulled by another that is held at the origin.
import type { Point } from '../../../../../components/instrument/shapes';
import { FLOATS_PER_BODY } from '../../../../../src/n-body/bodies';
import { exactPull, type Law } from '../../../../../src/n-body/forces';

export interface Body {
  at: Point;
  velocity: Point;
}

export function pullAt([x, y]: Point, law: Law): Point {
  const pair = new Float64Array(2 * FLOATS_PER_BODY);
  pair.set([x, y]);
  const [across, down] = exactPull(pair, 0, law).acceleration;
  return [across, down];
}

const plus = ([x, y]: Point, [u, v]: Point, share = 1): Point => [x + share * u, y + share * v];

/** The first state, and one for each step of length 1. */
export function flight(
  first: Body,
  law: Law,
  steps: number,
  method: 'explicit' | 'semiImplicit' | 'leapfrog',
): Body[] {
  // The share of the step that the body moves with its old velocity.
  const old = { explicit: 1, semiImplicit: 0, leapfrog: 0.5 }[method];
  const states = [first];
  while (states.length <= steps) {
    const { at, velocity } = states.at(-1)!;
    const part = plus(at, velocity, old);
    const next = plus(velocity, pullAt(method === 'explicit' ? at : part, law));
    states.push({ at: plus(part, next, 1 - old), velocity: next });
  }
  return states;
}
