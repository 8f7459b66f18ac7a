const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT);
const list = device.CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator);
const fence = device.CreateFence(0);

function createBuffer(type: number, size: number, flags = 0) {
  const desc = CD3DX12_RESOURCE_DESC.Buffer(size, flags);
  return device.CreateCommittedResource({ Type: type }, 0, desc, 0);
}

const upload = createBuffer(D3D12_HEAP_TYPE_UPLOAD, 16);
const readback = createBuffer(D3D12_HEAP_TYPE_READBACK, 16);
upload.Map().write(0, [1, 2, 3, 4]);
drawScene(list, 1); // Keeps the GPU busy.
list.CopyResource(readback, upload);
list.Close();
queue.ExecuteCommandLists([list]);
queue.Signal(fence, 1);
fence.SetEventOnCompletion(1, null);
console.log(new Float32Array(readback.Map().read(0, 16).buffer));
