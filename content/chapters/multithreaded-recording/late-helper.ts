const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const queue = device.CreateCommandQueue({ Type: DIRECT });
const allocators = [0, 1].map(() => device.CreateCommandAllocator(DIRECT));
const lists = [0, 1].map(() => device.CreateCommandList1(0, DIRECT));
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);

function record(half: number, frame: number) {
  const allocator = allocators[half];
  allocator.Reset();
  lists[half].Reset(allocator, null);
  drawScene(lists[half], frame, half, 2);
  lists[half].Close();
}

function helper(frame: number) {
  Sleep(input('delay', 2));
  record(1, frame);
}

for (let frame = 1; running(); frame++) {
  const second = new Thread(helper, frame);
  record(0, frame);
  work(2);
  queue.ExecuteCommandLists([lists[0]]);
  second.join();
  queue.ExecuteCommandLists([lists[1]]);
  present(queue);
  queue.Signal(fence, frame);
  fence.SetEventOnCompletion(frame, null);
}
