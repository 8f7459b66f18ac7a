const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT);
const list = device.CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator);

function createBuffer(type: number, size: number, flags = 0) {
  const desc = CD3DX12_RESOURCE_DESC.Buffer(size, flags);
  return device.CreateCommittedResource({ Type: type }, 0, desc, 0);
}

const upload = createBuffer(D3D12_HEAP_TYPE_UPLOAD, 256);
const data = createBuffer(D3D12_HEAP_TYPE_DEFAULT, 256);
list.CopyBufferRegion(data, 0, upload, 0, 512);
try {
  list.Close();
} catch {
  // As in C++ code that does not look at the HRESULT.
}
queue.ExecuteCommandLists([list]);
