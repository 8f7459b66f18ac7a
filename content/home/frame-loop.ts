const type = D3D12_COMMAND_LIST_TYPE_DIRECT;
const queue = device.CreateCommandQueue({ Type: type });
const allocator = device.CreateCommandAllocator(type);
const list = device.CreateCommandList(0, type, allocator, null);
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
const done = CreateEvent();
list.Close();

for (let frame = 1; running(); frame++) {
  allocator.Reset();
  list.Reset(allocator, null);
  drawScene(list, frame);
  list.Close();
  queue.ExecuteCommandLists([list]);
  present(queue);
  queue.Signal(fence, frame);
  fence.SetEventOnCompletion(frame, done);
  WaitForSingleObject(done, INFINITE);
}
