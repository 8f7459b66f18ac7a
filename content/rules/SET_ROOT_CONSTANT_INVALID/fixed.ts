const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT);
const list = device.CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator);

function createSignature(parameters: D3D12_ROOT_PARAMETER[]) {
  const desc = CD3DX12_VERSIONED_ROOT_SIGNATURE_DESC(parameters);
  return device.CreateRootSignature(0, D3D12SerializeVersionedRootSignature(desc));
}

list.SetGraphicsRootSignature(
  createSignature([CD3DX12_ROOT_PARAMETER1.InitAsConstants(4, 0)]),
);
list.SetGraphicsRoot32BitConstants(0, [1, 0.5, 0, 1]);
list.Close();
queue.ExecuteCommandLists([list]);
