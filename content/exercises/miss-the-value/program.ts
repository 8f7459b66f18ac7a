const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const queue = device.CreateCommandQueue({ Type: DIRECT });
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
const valueOf = (frame: number) => (frame % 2) + 1;

for (let frame = 1; running(); frame++) {
  const allocator = device.CreateCommandAllocator(DIRECT);
  const list = device.CreateCommandList(0, DIRECT, allocator, null);
  drawScene(list, frame);
  list.Close();
  queue.ExecuteCommandLists([list]);
  queue.Signal(fence, valueOf(frame));
  if (frame > 1) fence.SetEventOnCompletion(valueOf(frame - 1), null);
}
