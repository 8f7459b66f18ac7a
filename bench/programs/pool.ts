// Three threads take allocators from a correct pool, each frame.
const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const queue = device.CreateCommandQueue({ Type: DIRECT });
const fence = device.CreateFence(0);
const lists = [0, 1, 2].map(() => device.CreateCommandList1(0, DIRECT));
const lock = new Mutex();
const retired: { allocator: ID3D12CommandAllocator; value: number }[] = [];
const used: ID3D12CommandAllocator[] = [];

function record(part: number, frame: number): void {
  lock.lock();
  const isFree = retired.length > 0 && retired[0].value <= fence.GetCompletedValue();
  used[part] = isFree ? retired.shift()!.allocator : device.CreateCommandAllocator(DIRECT);
  lock.unlock();
  used[part].Reset();
  lists[part].Reset(used[part], null);
  drawScene(lists[part], frame, part, lists.length);
  lists[part].Close();
}

for (let frame = 1; running(); frame++) {
  lists.map((_, part) => new Thread(record, part, frame)).forEach((thread) => thread.join());
  queue.ExecuteCommandLists(lists);
  queue.Signal(fence, frame);
  for (const allocator of used) retired.push({ allocator, value: frame });
}
