const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT);
const list = device.CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator);
const fence = device.CreateFence(0);

drawScene(list, 1);
list.Close();
queue.ExecuteCommandLists([list]);
queue.Signal(fence, 1);
fence.SetEventOnCompletion(1, null);
assert(fence.GetCompletedValue() >= 1, 'The frame should have finished.');
