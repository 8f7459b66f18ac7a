const heap = device.CreateDescriptorHeap({
  Type: D3D12_DESCRIPTOR_HEAP_TYPE_RTV,
  NumDescriptors: 2,
});
