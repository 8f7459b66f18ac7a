const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT);
const list = device.CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator);

function createBuffer(type: number, size: number, flags = 0) {
  const desc = CD3DX12_RESOURCE_DESC.Buffer(size, flags);
  return device.CreateCommittedResource({ Type: type }, 0, desc, 0);
}

function createTexture(state: number, flags = 0) {
  const format = DXGI_FORMAT_R8G8B8A8_UNORM;
  const desc = CD3DX12_RESOURCE_DESC.Tex2D(format, 100, 100, 1, 1, 1, 0, flags);
  const heap = { Type: D3D12_HEAP_TYPE_DEFAULT };
  return device.CreateCommittedResource(heap, 0, desc, state);
}

const texture = createTexture(D3D12_RESOURCE_STATE_COMMON);
const {
  Layouts: [layout],
  TotalBytes,
} = device.GetCopyableFootprints(texture.GetDesc(), 0, 1, 0);
const staging = createBuffer(D3D12_HEAP_TYPE_UPLOAD, TotalBytes + 512);
layout.Offset = 256;
list.CopyTextureRegion(
  CD3DX12_TEXTURE_COPY_LOCATION(texture, 0),
  0,
  0,
  0,
  CD3DX12_TEXTURE_COPY_LOCATION(staging, layout),
);
list.Close();
queue.ExecuteCommandLists([list]);
