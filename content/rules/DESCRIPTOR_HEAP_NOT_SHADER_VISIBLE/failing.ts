const heap = device.CreateDescriptorHeap({
  Type: D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV,
  NumDescriptors: 2,
});
const gpuStart = heap.GetGPUDescriptorHandleForHeapStart();
