import { loadCell } from '../../../../src/cell/load';
import { traceCell } from '../../../../src/site/cell-run';
import { usesOf } from './parts/uses';

export type Measured = { increment: number; capacity: number };

const ASK =
  "output('increment', device.GetDescriptorHandleIncrementSize(D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV));";

export default async function measure(): Promise<Measured> {
  const cell = loadCell('handle-arithmetic');
  const { outputs } = await traceCell(cell, { texts: { [cell.program]: ASK } });
  const [{ capacity }] = await usesOf(cell.id, 1);
  return { increment: outputs[0].value as number, capacity };
}
