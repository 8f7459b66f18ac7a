const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT);
const list = device.CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator);
const fence = device.CreateFence(0);

function createList(type: number) {
  return device.CreateCommandList(0, type, device.CreateCommandAllocator(type));
}

function createBuffer(type: number, size: number, flags = 0) {
  const desc = CD3DX12_RESOURCE_DESC.Buffer(size, flags);
  return device.CreateCommittedResource({ Type: type }, 0, desc, 0);
}

const copyQueue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_COPY });
const copies = createList(D3D12_COMMAND_LIST_TYPE_COPY);
const upload = createBuffer(D3D12_HEAP_TYPE_UPLOAD, 256);
const data = createBuffer(D3D12_HEAP_TYPE_DEFAULT, 256);
const readback = createBuffer(D3D12_HEAP_TYPE_READBACK, 256);

copies.CopyResource(data, upload);
copies.Close();
copyQueue.ExecuteCommandLists([copies]);
copyQueue.Signal(fence, 1);

queue.Wait(fence, 1);
list.CopyResource(readback, data);
list.Close();
queue.ExecuteCommandLists([list]);
