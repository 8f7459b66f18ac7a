import { firstFrame, planetOf } from './parts/planets';

/** For each way of passing them, what each draw finds: x, y and radius. The last draw is the rings. */
export type Measured = number[][][];

export default async function measure(): Promise<Measured> {
  const runs = await Promise.all([
    firstFrame('one-buffer-for-all', { misuses: ['same-bytes'] }),
    firstFrame('one-buffer-for-all'),
    firstFrame('four-planets'),
  ]);
  return runs.map(({ draws }) => draws.map(planetOf).filter((planet) => planet !== undefined));
}
