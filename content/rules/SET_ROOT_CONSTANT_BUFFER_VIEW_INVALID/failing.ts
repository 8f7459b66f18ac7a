const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT);
const list = device.CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator);

function createBuffer(type: number, size: number, flags = 0) {
  const desc = CD3DX12_RESOURCE_DESC.Buffer(size, flags);
  return device.CreateCommittedResource({ Type: type }, 0, desc, 0);
}

function createSignature(parameters: D3D12_ROOT_PARAMETER[]) {
  const desc = CD3DX12_VERSIONED_ROOT_SIGNATURE_DESC(parameters);
  return device.CreateRootSignature(0, D3D12SerializeVersionedRootSignature(desc));
}

const data = createBuffer(D3D12_HEAP_TYPE_UPLOAD, 512);
list.SetComputeRootSignature(
  createSignature([
    CD3DX12_ROOT_PARAMETER1.InitAsConstants(4, 1),
    CD3DX12_ROOT_PARAMETER1.InitAsConstantBufferView(0),
  ]),
);
list.SetComputeRootConstantBufferView(1, data.GetGPUVirtualAddress() + 64);
list.Close();
queue.ExecuteCommandLists([list]);
