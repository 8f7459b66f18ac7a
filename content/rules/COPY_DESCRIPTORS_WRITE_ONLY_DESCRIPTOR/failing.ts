function createTexture(state: number, flags = 0) {
  const format = DXGI_FORMAT_R8G8B8A8_UNORM;
  const desc = CD3DX12_RESOURCE_DESC.Tex2D(format, 100, 100, 1, 1, 1, 0, flags);
  const heap = { Type: D3D12_HEAP_TYPE_DEFAULT };
  return device.CreateCommittedResource(heap, 0, desc, state);
}

function createSlot(Type: number) {
  const heap = device.CreateDescriptorHeap({ Type, NumDescriptors: 1 });
  return heap.GetCPUDescriptorHandleForHeapStart();
}

const heap = device.CreateDescriptorHeap({
  Type: D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV,
  NumDescriptors: 2,
  Flags: D3D12_DESCRIPTOR_HEAP_FLAG_SHADER_VISIBLE,
});
const cpuStart = heap.GetCPUDescriptorHandleForHeapStart();
const increment = device.GetDescriptorHandleIncrementSize(
  D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV,
);

const type = D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV;
const original = cpuStart + increment;
const bricks = createTexture(D3D12_RESOURCE_STATE_COMMON);
device.CreateShaderResourceView(bricks, null, original);
device.CopyDescriptorsSimple(1, cpuStart, original, type);
