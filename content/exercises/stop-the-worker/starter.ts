const direct = createEngine(D3D12_COMMAND_LIST_TYPE_DIRECT, 'direct');
const compute = createEngine(D3D12_COMMAND_LIST_TYPE_COMPUTE, 'compute');
const bodies = [createBuffer(), createBuffer()];
const picture = createBuffer();

const quit = new Atomic(0);
let lastStep = 0;
let lastFrame = 0;

function simulate(): void {
  for (let step = 1; !quit.load(); step++) {
    if (step > 2) compute.queue.Wait(direct.fence, step - 2);
    submit(compute, step, bodies[(step - 1) % 2], bodies[step % 2]);
    lastStep = step;
    if (step > 1) compute.fence.SetEventOnCompletion(step - 1, null);
  }
}

const worker = new Thread(simulate);
for (let frame = 1; running(); frame++) {
  direct.queue.Wait(compute.fence, frame);
  submit(direct, frame, bodies[frame % 2], picture);
  lastFrame = frame;
}

quit.store(1);
worker.join();

for (const buffer of [...bodies, picture]) buffer.Release();

// Set-up. One small shader stands for both the step and the draw.

type Engine = ReturnType<typeof createEngine>;

function createEngine(type: number, name: string) {
  const queue = device.CreateCommandQueue({ Type: type });
  const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
  const allocators = [0, 1, 2].map(() => device.CreateCommandAllocator(type));
  const list = device.CreateCommandList1(0, type);
  const CS = D3DCompileFromFile('stand-in.hlsl', 'CSMain', 'cs_5_1');
  const signature = device.CreateRootSignature(0, CS);
  const pipeline = device.CreateComputePipelineState({
    pRootSignature: signature,
    CS,
  });
  queue.SetName(`${name} queue`);
  fence.SetName(`${name} fence`);
  list.SetName(`${name} list`);
  return { queue, fence, allocators, list, signature, pipeline };
}

function createBuffer(): ID3D12Resource {
  const flags = D3D12_RESOURCE_FLAG_ALLOW_UNORDERED_ACCESS;
  return device.CreateCommittedResource(
    CD3DX12_HEAP_PROPERTIES(D3D12_HEAP_TYPE_DEFAULT),
    D3D12_HEAP_FLAG_NONE,
    CD3DX12_RESOURCE_DESC.Buffer(80 * 128 * 4, flags),
    D3D12_RESOURCE_STATE_COMMON,
  );
}

// Submits an engine's nth job, which reads one buffer and writes another, and signals n.
function submit(
  engine: Engine,
  n: number,
  read: ID3D12Resource,
  written: ID3D12Resource,
): void {
  const { queue, fence, allocators, list, signature, pipeline } = engine;
  if (n > 3) fence.SetEventOnCompletion(n - 3, null);
  allocators[n % 3].Reset();
  list.Reset(allocators[n % 3], pipeline);
  list.SetComputeRootSignature(signature);
  list.SetComputeRootShaderResourceView(0, read.GetGPUVirtualAddress());
  list.SetComputeRootUnorderedAccessView(1, written.GetGPUVirtualAddress());
  list.Dispatch(engine === compute ? 80 : 20, 1, 1);
  list.Close();
  queue.ExecuteCommandLists([list]);
  queue.Signal(fence, n);
}
