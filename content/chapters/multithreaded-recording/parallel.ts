const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const FRAMES = 2;
const THREADS = input('threads', 2);
const queue = device.CreateCommandQueue({ Type: DIRECT });
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);

// #region parallel
const parts = Array.from({ length: THREADS }, (_, part) => part);
const lists = parts.map(() => device.CreateCommandList1(0, DIRECT));
const allocators = Array.from({ length: FRAMES * THREADS }, () =>
  device.CreateCommandAllocator(DIRECT),
);

function record(part: number, frame: number) {
  const allocator = allocators[(frame % FRAMES) * THREADS + part];
  allocator.Reset();
  lists[part].Reset(allocator, null);
  work(17 / THREADS); // A much larger world to cull.
  drawScene(lists[part], frame, part, THREADS);
  lists[part].Close();
}

for (let frame = 1; running(); frame++) {
  if (frame > FRAMES) fence.SetEventOnCompletion(frame - FRAMES, null);
  const workers = parts.map((part) => new Thread(record, part, frame));
  for (const worker of workers) worker.join();
  queue.ExecuteCommandLists(lists);
  present(queue);
  queue.Signal(fence, frame);
}
// #endregion
