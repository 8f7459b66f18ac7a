const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT);
const list = device.CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator);
const fence = device.CreateFence(0);

list.Close();

for (let batch = 1; batch <= 70; batch++) {
  allocator.Reset();
  list.Reset(allocator);
  list.OMSetStencilRef(batch);
  list.Close();
  queue.ExecuteCommandLists([list]);
  queue.Signal(fence, batch);
  fence.SetEventOnCompletion(batch, null);
}
