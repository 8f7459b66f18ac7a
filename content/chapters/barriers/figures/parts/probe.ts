// For the build: puts a question to the model, as a short program.
import { openSession, type Batch } from '../../../../../src/sandbox';

const PRELUDE = `
const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const newList = (type = D3D12_COMMAND_LIST_TYPE_DIRECT) =>
  device.CreateCommandList(0, type, device.CreateCommandAllocator(type));
const create = (desc, state = D3D12_RESOURCE_STATE_COMMON) =>
  device.CreateCommittedResource(CD3DX12_HEAP_PROPERTIES(D3D12_HEAP_TYPE_DEFAULT), 0, desc, state);
const square = (flags = 0, format = DXGI_FORMAT_R8G8B8A8_UNORM) =>
  CD3DX12_RESOURCE_DESC.Tex2D(format, 4, 4, 1, 1, 1, 0, flags);
`;

export async function probe(source: string, files: Record<string, string> = {}): Promise<Batch> {
  const session = await openSession(
    { source: PRELUDE + source, files },
    { strategy: { kind: 'timed' }, frames: 1 },
  );
  const batch = session.advance();
  session.close();
  if (batch.status !== 'ended') throw new Error(batch.findings.at(-1)?.message);
  return batch;
}
