function createBuffer(type: number, size: number, flags = 0) {
  const desc = CD3DX12_RESOURCE_DESC.Buffer(size, flags);
  return device.CreateCommittedResource({ Type: type }, 0, desc, 0);
}

const constants = createBuffer(D3D12_HEAP_TYPE_UPLOAD, 256);
constants.Map().write(0, [1, 2, 3, 4]);
