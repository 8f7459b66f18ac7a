const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const queue = device.CreateCommandQueue({ Type: DIRECT });
const allocators = [0, 1].map(() => device.CreateCommandAllocator(DIRECT));
const list = device.CreateCommandList1(0, DIRECT);
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);

function createBuffer(heap: number, state: number) {
  return device.CreateCommittedResource(
    { Type: heap },
    D3D12_HEAP_FLAG_NONE,
    CD3DX12_RESOURCE_DESC.Buffer(1024),
    state,
    null,
  );
}
const upload = createBuffer(
  D3D12_HEAP_TYPE_UPLOAD,
  D3D12_RESOURCE_STATE_GENERIC_READ,
);
const constants = createBuffer(
  D3D12_HEAP_TYPE_DEFAULT,
  D3D12_RESOURCE_STATE_COMMON,
);
const mapped = upload.Map(0, null);

for (let frame = 1; running(); frame++) {
  const slot = frame % 2;
  const offset = 0;
  mapped.write(offset, new Float32Array([frame, 0, 0, 1]));
  if (frame > 2) fence.SetEventOnCompletion(frame - 2, null);
  work(10);

  allocators[slot].Reset();
  list.Reset(allocators[slot], null);
  list.CopyBufferRegion(constants, 0, upload, offset, 16);
  drawScene(list, frame);
  list.Close();
  queue.ExecuteCommandLists([list]);
  present(queue);
  queue.Signal(fence, frame);
}
