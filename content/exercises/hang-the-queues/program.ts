const direct = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const compute = device.CreateCommandQueue({
  Type: D3D12_COMMAND_LIST_TYPE_COMPUTE,
});
const drawn = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
const stepped = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
const latestFrame = new Atomic(0);
const latestStep = new Atomic(0);

function simulate() {
  work(1);
  const frame = latestFrame.load();
  if (frame > 0) compute.Wait(drawn, frame);
  compute.Signal(stepped, 1); // After step 1.
  latestStep.store(1);
}

const worker = new Thread(simulate);
latestFrame.store(1);
const step = latestStep.load();
if (step > 0) direct.Wait(stepped, step);
direct.Signal(drawn, 1); // After frame 1.
worker.join();
