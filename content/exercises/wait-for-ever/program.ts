const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_COPY });
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
const counter = new Atomic(0);

function finishUpload() {
  // This thread's copies would be submitted here.
  const value = counter.fetch_add(1) + 1;
  queue.Signal(fence, value);
  fence.SetEventOnCompletion(value, null);
}

function load() {
  work(2);
  finishUpload();
}

const loader = new Thread(load);
finishUpload();
loader.join();
