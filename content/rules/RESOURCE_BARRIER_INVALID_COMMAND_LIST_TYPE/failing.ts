const { Transition } = CD3DX12_RESOURCE_BARRIER;

function createList(type: number) {
  return device.CreateCommandList(0, type, device.CreateCommandAllocator(type));
}

function createTexture(state: number, flags = 0) {
  const format = DXGI_FORMAT_R8G8B8A8_UNORM;
  const desc = CD3DX12_RESOURCE_DESC.Tex2D(format, 100, 100, 1, 1, 1, 0, flags);
  const heap = { Type: D3D12_HEAP_TYPE_DEFAULT };
  return device.CreateCommittedResource(heap, 0, desc, state);
}

const list = createList(D3D12_COMMAND_LIST_TYPE_COMPUTE);
const texture = createTexture(D3D12_RESOURCE_STATE_COPY_DEST);
list.ResourceBarrier([
  Transition(
    texture,
    D3D12_RESOURCE_STATE_COPY_DEST,
    D3D12_RESOURCE_STATE_PIXEL_SHADER_RESOURCE,
  ),
]);
list.Close();
