// For the build: who wrote and read the shader-visible heap of a cell.
import { loadCell } from '../../../../../src/cell/load';
import type { DescriptorUse } from '../../../../../src/d3d12/timeline';
import { runCell } from '../../../../../src/site/cell-run';

export type Use = Pick<DescriptorUse, 'access' | 'frame' | 'slot' | 'capacity'> & {
  ball: number;
};

/** In the order of time. */
export async function usesOf(id: string, frames: number, misuses: string[] = []): Promise<Use[]> {
  const { history } = await runCell(loadCell(id), frames, { misuses });
  return history.events
    .filter((event) => event.kind === 'descriptor')
    .filter(({ shaderVisible }) => shaderVisible)
    .map(({ access, frame, slot, capacity, subject }) => ({
      access,
      frame,
      slot,
      capacity,
      ball: Number(subject.slice(1)),
    }));
}
