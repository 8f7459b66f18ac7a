const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const FRAMES = input('frames', 2);
const queue = device.CreateCommandQueue({ Type: DIRECT });
const allocators = Array.from({ length: FRAMES }, () =>
  device.CreateCommandAllocator(DIRECT),
);
const list = device.CreateCommandList1(0, DIRECT);
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);

for (let frame = 1; running(); frame++) {
  const allocator = allocators[frame % FRAMES];
  allocator.Reset();
  list.Reset(allocator, null);
  drawScene(list, frame);
  list.Close();
  queue.ExecuteCommandLists([list]);
  present(queue);
  // #region wait
  queue.Signal(fence, frame);

  const next = frame + 1;
  if (next > FRAMES) fence.SetEventOnCompletion(next - FRAMES, null);
  // #endregion
}
