const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT);
const list = device.CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator);

function createBuffer(type: number, size: number, flags = 0) {
  const desc = CD3DX12_RESOURCE_DESC.Buffer(size, flags);
  return device.CreateCommittedResource({ Type: type }, 0, desc, 0);
}

const texture = device.CreateCommittedResource(
  { Type: D3D12_HEAP_TYPE_DEFAULT },
  0,
  CD3DX12_RESOURCE_DESC.Tex2D(DXGI_FORMAT_BC1_UNORM, 8, 8),
  0,
);
const {
  Layouts: [layout],
  TotalBytes,
} = device.GetCopyableFootprints(texture.GetDesc(), 2, 1, 0);
const staging = createBuffer(D3D12_HEAP_TYPE_READBACK, TotalBytes);
list.CopyTextureRegion(
  CD3DX12_TEXTURE_COPY_LOCATION(staging, layout),
  0,
  0,
  0,
  CD3DX12_TEXTURE_COPY_LOCATION(texture, 2),
);
list.Close();
queue.ExecuteCommandLists([list]);
