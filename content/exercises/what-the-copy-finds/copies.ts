const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const queue = device.CreateCommandQueue({ Type: DIRECT });
const list = device.CreateCommandList(
  0,
  DIRECT,
  device.CreateCommandAllocator(DIRECT),
);
const fence = device.CreateFence(0);
const buffer = (Type: number, state: number) =>
  device.CreateCommittedResource(
    { Type },
    0,
    CD3DX12_RESOURCE_DESC.Buffer(8),
    state,
  );
const source = buffer(D3D12_HEAP_TYPE_UPLOAD, D3D12_RESOURCE_STATE_GENERIC_READ);
const result = buffer(D3D12_HEAP_TYPE_READBACK, D3D12_RESOURCE_STATE_COPY_DEST);
const mapped = source.Map();
const first = () => new Float32Array(result.Map().read(0, 4).buffer)[0];

function submitAndWait(value: number) {
  queue.ExecuteCommandLists([list]);
  queue.Signal(fence, value);
  fence.SetEventOnCompletion(value, null);
}

let from = 0;
mapped.write(0, [10, 20]);
list.CopyBufferRegion(result, 0, source, from, 4);
from = 4;
mapped.write(0, [30, 40]);
list.Close();
output('closed', first());

mapped.write(0, [50, 60]);
submitAndWait(1);
output('once', first());

mapped.write(from, [70]);
submitAndWait(2);
output('twice', first());
