import { programOf } from '../../../../src/cell/cell';
import { loadCell } from '../../../../src/cell/load';
import { openSession } from '../../../../src/sandbox';
import { usesOf } from './parts/uses';

export type Measured = { increment: number; capacity: number };

const ASK =
  "output('increment', device.GetDescriptorHandleIncrementSize(D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV));";

export default async function measure(): Promise<Measured> {
  const cell = loadCell('handle-arithmetic');
  const session = await openSession(programOf(cell, { [cell.program]: ASK }), {
    strategy: { kind: 'timed' },
  });
  const [{ value }] = session.advance({ ms: 1 }).outputs;
  session.close();
  const [{ capacity }] = await usesOf(cell.id, 1);
  return { increment: value as number, capacity };
}
