const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT);
const list = device.CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator);

drawScene(list, 1);
// One more pillar, with the scene's state.
list.IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_LINELIST);
list.DrawInstanced(54, 1, 0, 0);
list.Close();
queue.ExecuteCommandLists([list]);
present(queue);
