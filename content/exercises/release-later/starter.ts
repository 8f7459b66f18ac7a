const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const queue = device.CreateCommandQueue({ Type: DIRECT });
const allocators = [0, 1].map(() => device.CreateCommandAllocator(DIRECT));
const list = device.CreateCommandList1(0, DIRECT);
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);

function createBuffer(Type: number, state: number) {
  const desc = CD3DX12_RESOURCE_DESC.Buffer(1 << 20);
  return device.CreateCommittedResource(
    { Type },
    D3D12_HEAP_FLAG_NONE,
    desc,
    state,
  );
}
const terrain = createBuffer(D3D12_HEAP_TYPE_DEFAULT, D3D12_RESOURCE_STATE_COMMON);

function loadTile(frame: number) {
  const tile = createBuffer(
    D3D12_HEAP_TYPE_UPLOAD,
    D3D12_RESOURCE_STATE_GENERIC_READ,
  );
  tile.Map(0, null).write(0, [frame]);
  return tile;
}

for (let frame = 1; running(); frame++) {
  if (frame > 2) fence.SetEventOnCompletion(frame - 2, null);
  const tile = loadTile(frame);
  allocators[frame % 2].Reset();
  list.Reset(allocators[frame % 2], null);
  list.CopyBufferRegion(terrain, 0, tile, 0, 4);
  work(8);
  drawScene(list, frame);
  list.Close();
  queue.ExecuteCommandLists([list]);
  present(queue);
  queue.Signal(fence, frame);
  tile.Release();
}
