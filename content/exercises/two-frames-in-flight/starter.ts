const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const queue = device.CreateCommandQueue({ Type: DIRECT });
const allocator = device.CreateCommandAllocator(DIRECT);
const list = device.CreateCommandList1(0, DIRECT);
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
const done = CreateEvent();

function waitFor(value: number) {
  if (fence.GetCompletedValue() >= value) return;
  fence.SetEventOnCompletion(value, done);
  WaitForSingleObject(done, INFINITE);
}

for (let frame = 1; running(); frame++) {
  waitFor(frame - 1);
  work(10); // The game's own work for this frame.
  allocator.Reset();
  list.Reset(allocator, null);
  drawScene(list, frame);
  list.Close();
  queue.ExecuteCommandLists([list]);
  present(queue);
  queue.Signal(fence, frame);
}
