const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const queue = device.CreateCommandQueue({ Type: DIRECT });
const allocators = [0, 1].map(() => device.CreateCommandAllocator(DIRECT));
const list = device.CreateCommandList1(0, DIRECT);
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);

function submitPass(
  allocator: ID3D12CommandAllocator,
  frame: number,
  pass: number,
) {
  allocator.Reset();
  list.Reset(allocator, null);
  work(3);
  drawScene(list, frame, pass, 3);
  list.Close();
  queue.ExecuteCommandLists([list]);
}

for (let frame = 1; running(); frame++) {
  const allocator = allocators[frame % 2];
  if (frame > 2) fence.SetEventOnCompletion(frame - 2, null);
  submitPass(allocator, frame, 0);
  submitPass(allocator, frame, 1);
  queue.Signal(fence, frame);
  submitPass(allocator, frame, 2);
  present(queue);
}
