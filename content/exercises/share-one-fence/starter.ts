const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const queue = device.CreateCommandQueue({ Type: DIRECT });
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
const done = CreateEvent();
let counter = 1;

function submitAndWait(list: ID3D12GraphicsCommandList) {
  queue.ExecuteCommandLists([list]);
  queue.Signal(fence, counter);
  fence.SetEventOnCompletion(counter, done);
  WaitForSingleObject(done, INFINITE);
  counter++;
}

function bake(first: number) {
  const allocator = device.CreateCommandAllocator(DIRECT);
  const list = device.CreateCommandList1(0, DIRECT);
  for (let job = first; running(); job += 2) {
    allocator.Reset();
    list.Reset(allocator, null);
    work(12);
    drawScene(list, job);
    list.Close();
    submitAndWait(list);
  }
}

const helper = new Thread(bake, 2);
bake(1);
helper.join();
