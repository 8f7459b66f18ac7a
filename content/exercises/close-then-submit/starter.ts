const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const queue = device.CreateCommandQueue({ Type: DIRECT });
const allocator = device.CreateCommandAllocator(DIRECT);
const list = device.CreateCommandList(0, DIRECT, allocator, null);
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);

for (let frame = 1; running(); frame++) {
  allocator.Reset();
  list.Reset(allocator, null);
  drawScene(list, frame);
  present(queue);
  queue.Signal(fence, frame);
  fence.SetEventOnCompletion(frame, null);
}
