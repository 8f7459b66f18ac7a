const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const FRAMES = input('frames', 2);
const queue = device.CreateCommandQueue({ Type: DIRECT });
const list = device.CreateCommandList1(0, DIRECT);
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
const done = CreateEvent();

function waitFor(value: number) {
  if (fence.GetCompletedValue() >= value) return;
  fence.SetEventOnCompletion(value, done);
  WaitForSingleObject(done, INFINITE);
}

// #region ring
const allocators = Array.from({ length: FRAMES }, () =>
  device.CreateCommandAllocator(DIRECT),
);
const lastUse = allocators.map(() => 0);

for (let frame = 1; running(); frame++) {
  const slot = frame % FRAMES;
  const allocator = allocators[slot];
  waitFor(lastUse[slot]);
  allocator.Reset();
  list.Reset(allocator, null);
  drawScene(list, frame);
  list.Close();
  queue.ExecuteCommandLists([list]);
  present(queue);
  queue.Signal(fence, frame);
  lastUse[slot] = frame;
}
// #endregion
