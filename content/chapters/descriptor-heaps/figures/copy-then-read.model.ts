import { usesOf, type Use } from './parts/uses';

/** With one slot, and with a fresh slot for each draw: eight writes, then eight reads. */
export type Measured = Pick<Use, 'slot' | 'ball'>[][];

export default async function measure(): Promise<Measured> {
  const runs = await Promise.all([usesOf('staging-heap', 1, ['one-slot']), usesOf('staging-heap', 1)]);
  return runs.map((uses) => uses.map(({ slot, ball }) => ({ slot, ball })));
}
