const heap = { Type: D3D12_HEAP_TYPE_DEFAULT };
const format = DXGI_FORMAT_R8G8B8A8_UNORM;
const desc = CD3DX12_RESOURCE_DESC.Tex2D(format, 4096, 4096, 1, 1);

for (let i = 0; i < 20; i++) {
  const scratch = device.CreateCommittedResource(heap, 0, desc, 0);
}
