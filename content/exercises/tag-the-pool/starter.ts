const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const queue = device.CreateCommandQueue({ Type: DIRECT });
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
const lists = [0, 1].map(() => device.CreateCommandList1(0, DIRECT));
const taken: ID3D12CommandAllocator[] = [];

const pool: ID3D12CommandAllocator[] = [];

function acquire() {
  return pool.shift() ?? device.CreateCommandAllocator(DIRECT);
}

function retire(allocator: ID3D12CommandAllocator) {
  pool.push(allocator);
}

function record(part: number, frame: number) {
  taken[part] = acquire();
  taken[part].Reset();
  lists[part].Reset(taken[part], null);
  work(10);
  drawScene(lists[part], frame, part, 2);
  lists[part].Close();
}

for (let frame = 1; running(); frame++) {
  if (frame > 2) fence.SetEventOnCompletion(frame - 2, null);
  const helper = new Thread(record, 1, frame);
  record(0, frame);
  helper.join();
  queue.ExecuteCommandLists(lists);
  present(queue);
  queue.Signal(fence, frame);
  for (const allocator of taken) retire(allocator);
}
