const vertices = device.CreateCommittedResource(
  { Type: D3D12_HEAP_TYPE_DEFAULT },
  D3D12_HEAP_FLAG_NONE,
  CD3DX12_RESOURCE_DESC.Buffer(1024),
  D3D12_RESOURCE_STATE_COPY_DEST,
);
