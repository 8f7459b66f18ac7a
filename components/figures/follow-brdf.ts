import { evaluateHlsl } from '../../src/light/evaluate';
import type { Evaluate } from '../../src/light/reference';
import { followCell } from '../cell/follow';

/** Tells of a cell's BRDF now and whenever it changes. There is none while the cell has no GPU. */
export async function followBrdf(id: string, listener: (brdf?: Evaluate) => unknown): Promise<void> {
  const live = await followCell(id);
  live?.watch(
    () => live.screen && live.texts,
    () => void listener(live.screen && evaluateHlsl(live.screen.device, live.files)),
  );
}
