const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const queue = device.CreateCommandQueue({ Type: DIRECT });
const allocator = device.CreateCommandAllocator(DIRECT);
const list = device.CreateCommandList1(0, DIRECT);
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
const recorded = new Atomic(0);

function recorder() {
  for (let frame = 1; running(); frame++) {
    if (frame > 1) fence.SetEventOnCompletion(frame - 1, null);
    allocator.Reset();
    list.Reset(allocator, null);
    drawScene(list, frame);
    list.Close();
    recorded.store(frame);
  }
}

const thread = new Thread(recorder);
for (let frame = 1; running(); frame++) {
  while (recorded.load() < frame) Sleep(1);
  queue.ExecuteCommandLists([list]);
  present(queue);
  queue.Signal(fence, frame);
}
thread.join();
