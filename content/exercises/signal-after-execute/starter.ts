const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const queue = device.CreateCommandQueue({ Type: DIRECT });
const list = device.CreateCommandList1(0, DIRECT);
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
const slots = [0, 1].map(() => ({
  allocator: device.CreateCommandAllocator(DIRECT),
  fenceValue: 0,
}));
let nextValue = 1;

for (let frame = 1; running(); frame++) {
  const slot = slots[frame % 2];
  if (slot.fenceValue > 0) {
    fence.SetEventOnCompletion(slot.fenceValue, null); // This waits.
  }
  work(10);
  slot.allocator.Reset();
  list.Reset(slot.allocator, null);
  drawScene(list, frame);
  list.Close();

  slot.fenceValue = nextValue++;
  queue.Signal(fence, slot.fenceValue);
  queue.ExecuteCommandLists([list]);
  present(queue);
}
