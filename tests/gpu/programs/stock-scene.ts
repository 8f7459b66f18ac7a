// With `wait` 0, the allocator is reset while the GPU reads it.
const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT);
const list = device.CreateCommandList1(0, D3D12_COMMAND_LIST_TYPE_DIRECT);
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);

for (let frame = 1; running(); frame++) {
  allocator.Reset();
  list.Reset(allocator, null);
  drawScene(list, frame);
  list.Close();
  queue.ExecuteCommandLists([list]);
  present(queue);
  queue.Signal(fence, frame);
  if (input('wait', 1)) fence.SetEventOnCompletion(frame, null);
}
