const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT);
const list = device.CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator);

function createTarget(
  format: number,
  samples: number,
  flags: number,
  state: number,
) {
  const desc = CD3DX12_RESOURCE_DESC.Tex2D(format, 64, 64, 1, 1, samples, 0, flags);
  const heap = { Type: D3D12_HEAP_TYPE_DEFAULT };
  return device.CreateCommittedResource(heap, 0, desc, state);
}

const format = DXGI_FORMAT_R8G8B8A8_UNORM;
const flags = D3D12_RESOURCE_FLAG_ALLOW_RENDER_TARGET;
const source = createTarget(format, 4, flags, D3D12_RESOURCE_STATE_RESOLVE_SOURCE);
const picture = createTarget(format, 1, flags, D3D12_RESOURCE_STATE_RESOLVE_DEST);
list.ResolveSubresource(picture, 0, source, 0, format);
list.Close();
queue.ExecuteCommandLists([list]);
