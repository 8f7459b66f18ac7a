const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT);
const list = device.CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator);
const { Transition } = CD3DX12_RESOURCE_BARRIER;

function createTexture(state: number, flags = 0) {
  const format = DXGI_FORMAT_R8G8B8A8_UNORM;
  const desc = CD3DX12_RESOURCE_DESC.Tex2D(format, 100, 100, 1, 1, 1, 0, flags);
  const heap = { Type: D3D12_HEAP_TYPE_DEFAULT };
  return device.CreateCommittedResource(heap, 0, desc, state);
}

const texture = createTexture(D3D12_RESOURCE_STATE_COPY_DEST);

function transition(flags: number) {
  list.ResourceBarrier([
    Transition(
      texture,
      D3D12_RESOURCE_STATE_COPY_DEST,
      D3D12_RESOURCE_STATE_PIXEL_SHADER_RESOURCE,
      0,
      flags,
    ),
  ]);
}

transition(D3D12_RESOURCE_BARRIER_FLAG_END_ONLY);
list.Close();
queue.ExecuteCommandLists([list]);
