const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT);
const list = device.CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator);

function createList(type: number) {
  return device.CreateCommandList(0, type, device.CreateCommandAllocator(type));
}

const bundle = createList(D3D12_COMMAND_LIST_TYPE_BUNDLE);
bundle.IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_TRIANGLELIST);
list.RSSetViewports([CD3DX12_VIEWPORT(0, 0, 64, 64)]);
bundle.Close();
list.ExecuteBundle(bundle);
list.Close();
