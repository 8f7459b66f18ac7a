const direct = createQueue(D3D12_COMMAND_LIST_TYPE_DIRECT, 'direct');
const compute = createQueue(D3D12_COMMAND_LIST_TYPE_COMPUTE, 'compute');
const drawn = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
const stepped = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
const bodies = [createBuffer(), createBuffer()];
const picture = createBuffer();

// #region protocol
const mailbox = new Atomic(0); // The latest frame.
const steps = new Atomic(0); // The latest step.
const current = new Atomic(0); // The buffer to read.

function simulate(): void {
  while (running()) {
    const from = current.load();
    submit(compute, bodies[from], bodies[1 - from], 79);
    const step = steps.fetch_add(1) + 1;
    compute.queue.Signal(stepped, step);
    stepped.SetEventOnCompletion(step, null);

    const frame = mailbox.load();
    if (drawn.GetCompletedValue() < frame) {
      compute.queue.Wait(drawn, frame);
      mailbox.store(0);
    }
    current.store(1 - from);
  }
}

function render(): void {
  for (let frame = 1; running(); frame++) {
    mailbox.store(frame);
    const step = steps.load();
    if (stepped.GetCompletedValue() < step) direct.queue.Wait(stepped, step);

    submit(direct, bodies[current.load()], picture, 20);
    direct.queue.Signal(drawn, frame);
    drawn.SetEventOnCompletion(frame, null);
  }
}
// #endregion

// Set-up. One small shader stands for both the step and the draw.

type Resource = ID3D12Resource;
type Queue = ReturnType<typeof createQueue>;

const CS = D3DCompileFromFile('stand-in.hlsl', 'CSMain', 'cs_5_1');
const signature = device.CreateRootSignature(0, CS);
const pipeline = device.CreateComputePipelineState({
  pRootSignature: signature,
  CS,
});

function submit(
  to: Queue,
  read: Resource,
  written: Resource,
  groups: number,
): void {
  const { queue, allocator, list } = to;
  allocator.Reset();
  list.Reset(allocator, pipeline);
  list.SetComputeRootSignature(signature);
  list.SetComputeRootShaderResourceView(0, read.GetGPUVirtualAddress());
  list.SetComputeRootUnorderedAccessView(1, written.GetGPUVirtualAddress());
  list.Dispatch(groups, 1, 1);
  list.Close();
  queue.ExecuteCommandLists([list]);
}

function createQueue(type: number, name: string) {
  const queue = device.CreateCommandQueue({ Type: type });
  const allocator = device.CreateCommandAllocator(type);
  const list = device.CreateCommandList1(0, type);
  queue.SetName(`the ${name} queue`);
  allocator.SetName(`the ${name} allocator`);
  list.SetName(name === 'direct' ? 'the draw' : 'the step');
  return { queue, allocator, list };
}

function createBuffer(): Resource {
  const flags = D3D12_RESOURCE_FLAG_ALLOW_UNORDERED_ACCESS;
  return device.CreateCommittedResource(
    CD3DX12_HEAP_PROPERTIES(D3D12_HEAP_TYPE_DEFAULT),
    D3D12_HEAP_FLAG_NONE,
    CD3DX12_RESOURCE_DESC.Buffer(79 * 128 * 4, flags),
    D3D12_RESOURCE_STATE_COMMON,
  );
}

const worker = new Thread(simulate);
render();
worker.join();
