import type { Place } from '../d3d12/root-signature';

/** A parameter keeps one colour in the budget, the list and the paths. Static samplers are grey. */
export function hueOf({ parameter }: Place): number {
  return parameter === undefined ? 8 : (parameter % 7) + 1;
}

export function samePlace(one: Place, other: Place): boolean {
  return one.parameter === other.parameter && one.range === other.range && one.sampler === other.sampler;
}
