const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT);
const list = device.CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator);

function createTexture(state: number, flags = 0) {
  const format = DXGI_FORMAT_R8G8B8A8_UNORM;
  const desc = CD3DX12_RESOURCE_DESC.Tex2D(format, 100, 100, 1, 1, 1, 0, flags);
  const heap = { Type: D3D12_HEAP_TYPE_DEFAULT };
  return device.CreateCommittedResource(heap, 0, desc, state);
}

const texture = createTexture(D3D12_RESOURCE_STATE_COMMON);
list.Barrier([
  CD3DX12_BARRIER_GROUP([
    CD3DX12_TEXTURE_BARRIER(
      D3D12_BARRIER_SYNC_NONE,
      D3D12_BARRIER_SYNC_PIXEL_SHADING,
      D3D12_BARRIER_ACCESS_NO_ACCESS,
      D3D12_BARRIER_ACCESS_SHADER_RESOURCE,
      D3D12_BARRIER_LAYOUT_COMMON,
      D3D12_BARRIER_LAYOUT_SHADER_RESOURCE,
      texture,
    ),
  ]),
]);
list.Close();
queue.ExecuteCommandLists([list]);
