const heap = device.CreateQueryHeap({
  Type: D3D12_QUERY_HEAP_TYPE_OCCLUSION,
  Count: 1,
});
heap.SetName('Counts');
