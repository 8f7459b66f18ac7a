const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const queue = device.CreateCommandQueue({ Type: DIRECT });
const allocators = [0, 1].map(() => device.CreateCommandAllocator(DIRECT));
const lists = [0, 1].map(() => device.CreateCommandList1(0, DIRECT));
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);

function record(half: number, frame: number) {
  lists[half].Reset(allocators[half], null);
  drawScene(lists[half], frame, half, 2);
  lists[half].Close();
}

for (let frame = 1; running(); frame++) {
  for (const allocator of allocators) allocator.Reset();
  const helper = new Thread(record, 1, frame);
  record(0, frame);
  helper.join();
  queue.ExecuteCommandLists(lists);
  present(queue);
  queue.Signal(fence, frame);
  fence.SetEventOnCompletion(frame, null);
}
