function createBuffer(type: number, size: number, flags = 0) {
  const desc = CD3DX12_RESOURCE_DESC.Buffer(size, flags);
  return device.CreateCommittedResource({ Type: type }, 0, desc, 0);
}

const heap = device.CreateDescriptorHeap({
  Type: D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV,
  NumDescriptors: 2,
  Flags: D3D12_DESCRIPTOR_HEAP_FLAG_SHADER_VISIBLE,
});
const cpuStart = heap.GetCPUDescriptorHandleForHeapStart();

const constants = createBuffer(D3D12_HEAP_TYPE_UPLOAD, 256);
const BufferLocation = constants.GetGPUVirtualAddress();
device.CreateConstantBufferView({ BufferLocation, SizeInBytes: 64 }, cpuStart);
