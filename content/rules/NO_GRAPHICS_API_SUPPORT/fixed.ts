function createList(type: number) {
  return device.CreateCommandList(0, type, device.CreateCommandAllocator(type));
}

const list = createList(D3D12_COMMAND_LIST_TYPE_DIRECT);
list.IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_TRIANGLELIST);
list.Close();
