import { parameterCost } from '../../../../src/d3d12/root-signature';
import { firstFrame, planetOf, PLANETS, signatureOf } from './parts/planets';

export type Measured = {
  costs: number[];
  draws: { values: number[]; slot: number; map: string }[];
};

export default async function measure(): Promise<Measured> {
  const { draws, events } = await firstFrame('four-planets');
  const reads = events
    .filter((event) => event.kind === 'descriptor')
    .filter(({ access }) => access === 'read');
  return {
    costs: signatureOf(PLANETS).parameters.map(parameterCost),
    draws: reads.map(({ slot, subject }, draw) => ({
      values: planetOf(draws[draw])!,
      slot,
      map: subject,
    })),
  };
}
