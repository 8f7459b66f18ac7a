const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const queue = device.CreateCommandQueue({ Type: DIRECT });
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
const create = () => device.CreateCommandAllocator(DIRECT);
const parts = [0, 1, 2];
const lists = parts.map(() => device.CreateCommandList1(0, DIRECT));

// #region pool
const lock = new Mutex();
const pool: { allocator: ID3D12CommandAllocator; tag: number }[] = [];

function acquire() {
  lock.lock();
  const finished = fence.GetCompletedValue();
  const ready = pool.length > 0 && pool[0].tag <= finished;
  const found = ready ? pool.shift() : undefined;
  lock.unlock();
  const allocator = found?.allocator ?? create();
  allocator.Reset();
  return allocator;
}

function retire(allocator: ID3D12CommandAllocator, tag: number) {
  lock.lock();
  pool.push({ allocator, tag });
  lock.unlock();
}
// #endregion

function record(part: number, frame: number) {
  const allocator = acquire();
  lists[part].Reset(allocator, null);
  drawScene(lists[part], frame, part, parts.length);
  lists[part].Close();
  taken[part] = allocator;
}

const taken: ID3D12CommandAllocator[] = [];
for (let frame = 1; running(); frame++) {
  const frames = input('frames', 2);
  if (frame > frames) fence.SetEventOnCompletion(frame - frames, null);
  const workers = parts.map((part) => new Thread(record, part, frame));
  for (const worker of workers) worker.join();
  queue.ExecuteCommandLists(lists);
  present(queue);
  queue.Signal(fence, frame);
  for (const allocator of taken) retire(allocator, frame);
}
