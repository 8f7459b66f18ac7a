// The starting bodies of the n-body chapters, as `{ bodies }`: 32 bytes each. Any prefix is a fair sample.
import * as starts from '../../src/n-body/bodies';
import type { Asset } from '../../src/sandbox/protocol';

export const clusters = (count: number): Asset => ({
  bodies: starts.clusters(count),
});
export const galaxies = (count: number): Asset => ({
  bodies: starts.galaxies(count),
});
