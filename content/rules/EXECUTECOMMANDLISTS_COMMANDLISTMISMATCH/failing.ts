function createList(type: number) {
  return device.CreateCommandList(0, type, device.CreateCommandAllocator(type));
}

const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const list = createList(D3D12_COMMAND_LIST_TYPE_COPY);
list.Close();
queue.ExecuteCommandLists([list]);
