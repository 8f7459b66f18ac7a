const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const queue = device.CreateCommandQueue({ Type: DIRECT });
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
const counter = new Atomic(1);

const poolLock = new Mutex();
const pool = Array.from({ length: 4 }, () => device.CreateCommandAllocator(DIRECT));

function acquire() {
  poolLock.lock();
  const allocator = pool.shift() ?? device.CreateCommandAllocator(DIRECT);
  poolLock.unlock();
  return allocator;
}

function release(allocator: ID3D12CommandAllocator) {
  poolLock.lock();
  pool.push(allocator);
  poolLock.unlock();
}

// #region worker
function worker() {
  const list = device.CreateCommandList1(0, DIRECT);
  const done = CreateEvent();
  for (let job = 1; running(); job++) {
    work(2 * Math.random()); // No two jobs are quite alike.
    const allocator = acquire();
    allocator.Reset();
    list.Reset(allocator, null);
    drawScene(list, job);
    list.Close();
    queue.ExecuteCommandLists([list]);

    queue.Signal(fence, counter.load());
    fence.SetEventOnCompletion(counter.load(), done);
    WaitForSingleObject(done, INFINITE);
    release(allocator);
    counter.fetch_add(1);
  }
}
// #endregion

const workers = [0, 1].map(() => new Thread(worker));
for (const thread of workers) thread.join();
