const count = input('bodies', 10000);
const simulationCount = input('simulations', 1);
const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const COMPUTE = D3D12_COMMAND_LIST_TYPE_COMPUTE;
const { Transition } = CD3DX12_RESOURCE_BARRIER;

// #region simulate
// Each simulation has a thread that runs this.
function simulate(gpu: Gpu, sim: Simulation): void {
  const { queue, list, allocators, stepped } = sim;
  for (let step = 1; running() && !gpu.quit.load(); step++) {
    if (step > 2) stepped.SetEventOnCompletion(step - 2, null);
    allocators[step % 2].Reset();
    list.Reset(allocators[step % 2], null);
    recordStep(gpu, list, sim, step);
    list.Close();

    if (step > 2) queue.Wait(gpu.drawn, step - 2);
    queue.ExecuteCommandLists([list]);
    queue.Signal(stepped, step);
    sim.lastStep = step;
  }
}
// #endregion

// #region render
function render(gpu: Gpu, sims: Simulation[]): void {
  const { queue, list, allocators, drawn } = gpu;
  for (let frame = 1; running(); frame++) {
    if (frame > 2) drawn.SetEventOnCompletion(frame - 2, null);
    allocators[frame % 2].Reset();
    list.Reset(allocators[frame % 2], null);
    recordFrame(gpu, list, sims, frame);
    list.Close();

    for (const sim of sims) queue.Wait(sim.stepped, frame);
    queue.ExecuteCommandLists([list]);
    queue.Signal(drawn, frame);
    gpu.lastFrame = frame;
    gpu.swapChain.Present(input('vsync', 0), 0);
  }
}
// #endregion

// #region stop
function stop(gpu: Gpu, sims: Simulation[], workers: Thread[]): void {
  // The last frames still need steps from the workers.
  gpu.drawn.SetEventOnCompletion(gpu.lastFrame, null);
  gpu.quit.store(1);
  // Let through the steps that wait for frames that will never come.
  gpu.drawn.Signal(2 ** 40);
  for (const worker of workers) worker.join();
  for (const sim of sims) sim.stepped.SetEventOnCompletion(sim.lastStep, null);
  for (const sim of sims)
    for (const { resource } of sim.buffers) resource.Release();
}
// #endregion

// #region step
function recordStep(gpu: Gpu, list: List, sim: Simulation, step: number): void {
  const from = sim.buffers[(step - 1) % 2];
  const to = sim.buffers[step % 2];
  list.SetDescriptorHeaps([gpu.heap]);
  list.SetComputeRootSignature(gpu.stepSignature);
  list.SetPipelineState(gpu.stepPipeline);
  list.SetComputeRoot32BitConstant(0, count, 0);
  list.SetComputeRoot32BitConstants(0, sim.physics, 1);
  list.SetComputeRootDescriptorTable(1, from.srv);
  list.SetComputeRootDescriptorTable(2, to.uav);

  barrier(gpu, list, to.resource, READ, WRITE);
  list.Dispatch(Math.ceil(count / 128), 1, 1);
  barrier(gpu, list, to.resource, WRITE, READ);
}
// #endregion

// #region barrier
const READ = {
  state: D3D12_RESOURCE_STATE_NON_PIXEL_SHADER_RESOURCE,
  access: D3D12_BARRIER_ACCESS_SHADER_RESOURCE,
};
const WRITE = {
  state: D3D12_RESOURCE_STATE_UNORDERED_ACCESS,
  access: D3D12_BARRIER_ACCESS_UNORDERED_ACCESS,
};

function barrier(gpu: Gpu, list: List, buffer: Resource, from: Use, to: Use): void {
  if (!gpu.enhanced) {
    list.ResourceBarrier([Transition(buffer, from.state, to.state)]);
    return;
  }
  const sync = D3D12_BARRIER_SYNC_COMPUTE_SHADING;
  const change = CD3DX12_BUFFER_BARRIER(sync, sync, from.access, to.access, buffer);
  list.Barrier([CD3DX12_BARRIER_GROUP([change])]);
}
// #endregion

function recordFrame(
  gpu: Gpu,
  list: List,
  sims: Simulation[],
  frame: number,
): void {
  const { resource, rtv } =
    gpu.backBuffers[gpu.swapChain.GetCurrentBackBufferIndex()];
  const TARGET = D3D12_RESOURCE_STATE_RENDER_TARGET;
  list.ResourceBarrier([
    Transition(resource, D3D12_RESOURCE_STATE_PRESENT, TARGET),
  ]);
  list.OMSetRenderTargets([rtv]);
  list.ClearRenderTargetView(rtv, [0.001, 0.0015, 0.004, 1]);
  list.SetDescriptorHeaps([gpu.heap]);
  list.SetGraphicsRootSignature(gpu.drawSignature);
  list.SetPipelineState(gpu.drawPipeline);
  list.IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_POINTLIST);
  list.RSSetScissorRects([CD3DX12_RECT(0, 0, width, height)]);

  const columns = Math.ceil(Math.sqrt(sims.length));
  const w = Math.floor(width / columns);
  const h = Math.floor(height / Math.ceil(sims.length / columns));
  const view = [
    ...input('eye', [0, 0, -1500]),
    w,
    ...input('target', [0, 0, 0]),
    h,
  ];
  list.SetGraphicsRoot32BitConstants(0, [...view, count]);
  sims.forEach((sim, i) => {
    const [x, y] = [(i % columns) * w, Math.floor(i / columns) * h];
    list.RSSetViewports([CD3DX12_VIEWPORT(x, y, w, h)]);
    list.SetGraphicsRootDescriptorTable(1, sim.buffers[frame % 2].srv);
    list.DrawInstanced(count, 1, 0, 0);
  });
  list.ResourceBarrier([
    Transition(resource, TARGET, D3D12_RESOURCE_STATE_PRESENT),
  ]);
}

// Set-up.

type List = ID3D12GraphicsCommandList;
type Resource = ID3D12Resource;
type Use = typeof READ;
type Gpu = ReturnType<typeof createGpu>;
type Simulation = ReturnType<typeof createSimulation>;

const [width, height] = input('size');
const KERNEL = 'tiled.hlsl';
const STRIDE = 32;
const VIEWS = D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV;
const FORMAT = DXGI_FORMAT_R8G8B8A8_UNORM_SRGB;

// Constants in b0, then a table of one descriptor for each of `types`.
function createSignature(device: ID3D12Device, constants: number, types: number[]) {
  const { InitAsConstants, InitAsDescriptorTable } = CD3DX12_ROOT_PARAMETER1;
  const flags =
    D3D12_DESCRIPTOR_RANGE_FLAG_DESCRIPTORS_VOLATILE |
    D3D12_DESCRIPTOR_RANGE_FLAG_DATA_VOLATILE;
  const desc = CD3DX12_VERSIONED_ROOT_SIGNATURE_DESC([
    InitAsConstants(constants, 0),
    ...types.map((type) =>
      InitAsDescriptorTable([CD3DX12_DESCRIPTOR_RANGE1(type, 1, 0, 0, flags)]),
    ),
  ]);
  const { HighestVersion } = device.CheckFeatureSupport(
    D3D12_FEATURE_ROOT_SIGNATURE,
    {
      HighestVersion: D3D_ROOT_SIGNATURE_VERSION_1_1,
    },
  );
  const blob = D3DX12SerializeVersionedRootSignature(desc, HighestVersion);
  return device.CreateRootSignature(0, blob);
}

function createPipelines(device: ID3D12Device) {
  const SRV = D3D12_DESCRIPTOR_RANGE_TYPE_SRV;
  const stepSignature = createSignature(device, 8, [
    SRV,
    D3D12_DESCRIPTOR_RANGE_TYPE_UAV,
  ]);
  const drawSignature = createSignature(device, 12, [SRV]);
  const stepPipeline = device.CreateComputePipelineState({
    pRootSignature: stepSignature,
    CS: D3DCompileFromFile(KERNEL, 'CSMain', 'cs_5_1'),
  });
  const additive = CD3DX12_BLEND_DESC();
  additive.RenderTarget[0].BlendEnable = true;
  additive.RenderTarget[0].DestBlend = D3D12_BLEND_ONE;
  const drawPipeline = device.CreateGraphicsPipelineState({
    pRootSignature: drawSignature,
    VS: D3DCompileFromFile('draw.hlsl', 'VSMain', 'vs_5_1'),
    GS: D3DCompileFromFile('draw.hlsl', 'GSMain', 'gs_5_1'),
    PS: D3DCompileFromFile('draw.hlsl', 'PSMain', 'ps_5_1'),
    BlendState: additive,
    RasterizerState: CD3DX12_RASTERIZER_DESC(),
    SampleMask: 0xffffffff,
    PrimitiveTopologyType: D3D12_PRIMITIVE_TOPOLOGY_TYPE_POINT,
    NumRenderTargets: 1,
    RTVFormats: [FORMAT],
    SampleDesc: { Count: 1 },
  });
  return { stepSignature, drawSignature, stepPipeline, drawPipeline };
}

function createWindow(device: ID3D12Device, queue: ID3D12CommandQueue) {
  const swapChain = CreateDXGIFactory2().CreateSwapChainForHwnd(queue, {
    Width: width,
    Height: height,
    Format: DXGI_FORMAT_R8G8B8A8_UNORM,
    SampleDesc: { Count: 1 },
    BufferUsage: DXGI_USAGE_RENDER_TARGET_OUTPUT,
    BufferCount: 2,
    SwapEffect: DXGI_SWAP_EFFECT_FLIP_DISCARD,
  });
  const Type = D3D12_DESCRIPTOR_HEAP_TYPE_RTV;
  const heap = device.CreateDescriptorHeap({ Type, NumDescriptors: 2 });
  const backBuffers = [0, 1].map((i) => {
    const resource = swapChain.GetBuffer(i);
    resource.SetName(`back buffer ${i}`);
    const offset = i * device.GetDescriptorHandleIncrementSize(Type);
    const rtv = heap.GetCPUDescriptorHandleForHeapStart() + offset;
    const view = { Format: FORMAT, ViewDimension: D3D12_RTV_DIMENSION_TEXTURE2D };
    device.CreateRenderTargetView(resource, view, rtv);
    return { resource, rtv };
  });
  return { swapChain, backBuffers };
}

function createQueue(device: ID3D12Device, type: number, name: string) {
  const queue = device.CreateCommandQueue({ Type: type });
  const list = device.CreateCommandList1(0, type);
  const allocators = [0, 1].map(() => device.CreateCommandAllocator(type));
  queue.SetName(`${name} queue`);
  list.SetName(`${name} list`);
  return { queue, list, allocators };
}

function createGpu(device: ID3D12Device) {
  const direct = createQueue(device, DIRECT, 'direct');
  const drawn = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
  const quit = new Atomic(0);
  const heap = device.CreateDescriptorHeap({
    Type: VIEWS,
    NumDescriptors: 4 * simulationCount,
    Flags: D3D12_DESCRIPTOR_HEAP_FLAG_SHADER_VISIBLE,
  });
  const options = device.CheckFeatureSupport(D3D12_FEATURE_D3D12_OPTIONS12);
  return {
    ...direct,
    ...createWindow(device, direct.queue),
    ...createPipelines(device),
    enhanced: options.EnhancedBarriersSupported,
    lastFrame: 0,
    device,
    drawn,
    quit,
    heap,
  };
}

function createBuffer(
  device: ID3D12Device,
  heapType: number,
  flags: number,
): Resource {
  const desc = CD3DX12_RESOURCE_DESC.Buffer(count * STRIDE, flags);
  const heap = CD3DX12_HEAP_PROPERTIES(heapType);
  const isUpload = heapType === D3D12_HEAP_TYPE_UPLOAD;
  const state = isUpload
    ? D3D12_RESOURCE_STATE_GENERIC_READ
    : D3D12_RESOURCE_STATE_COMMON;
  return device.CreateCommittedResource(heap, D3D12_HEAP_FLAG_NONE, desc, state);
}

// A buffer of bodies, with a view to read it and a view to write it.
function createBodies({ device, heap }: Gpu, index: number) {
  const flags = D3D12_RESOURCE_FLAG_ALLOW_UNORDERED_ACCESS;
  const resource = createBuffer(device, D3D12_HEAP_TYPE_DEFAULT, flags);
  resource.SetName(`bodies ${index}`);
  const size = device.GetDescriptorHandleIncrementSize(VIEWS);
  const slot = heap.GetCPUDescriptorHandleForHeapStart() + 2 * index * size;
  const srv = heap.GetGPUDescriptorHandleForHeapStart() + 2 * index * size;
  const Buffer = { NumElements: count, StructureByteStride: STRIDE };
  const Shader4ComponentMapping = D3D12_DEFAULT_SHADER_4_COMPONENT_MAPPING;
  const read = {
    ViewDimension: D3D12_SRV_DIMENSION_BUFFER,
    Shader4ComponentMapping,
    Buffer,
  };
  const write = { ViewDimension: D3D12_UAV_DIMENSION_BUFFER, Buffer };
  device.CreateShaderResourceView(resource, read, slot);
  device.CreateUnorderedAccessView(resource, null, write, slot + size);
  return { resource, srv, uav: srv + size };
}

function createSimulation(gpu: Gpu, index: number) {
  const { device } = gpu;
  const suffix = simulationCount > 1 ? ` ${index + 1}` : '';
  const compute = createQueue(device, COMPUTE, `compute${suffix}`);
  const stepped = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
  stepped.SetName(`stepped${suffix}`);
  const buffers = [0, 1].map((side) => createBodies(gpu, 2 * index + side));

  // Fill buffer 0, and wait until that is done.
  const staging = createBuffer(device, D3D12_HEAP_TYPE_UPLOAD, 0);
  const uploaded = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
  staging.Map(0, null).write(0, asset('start').bodies.subarray(0, count * 8));
  compute.list.Reset(compute.allocators[0], null);
  compute.list.CopyResource(buffers[0].resource, staging);
  compute.list.Close();
  compute.queue.ExecuteCommandLists([compute.list]);
  compute.queue.Signal(uploaded, 1);
  uploaded.SetEventOnCompletion(1, null);
  staging.Release();
  // A body's mass, the softening, the time step and the damping.
  const physics = [667300 / count, 10, 0.06 + 0.04 * index, 1];
  return { ...compute, stepped, buffers, physics, lastStep: 0 };
}

// #region main
function main(): void {
  const gpu = createGpu(D3D12CreateDevice());
  const sims = Array.from({ length: simulationCount }, (_, i) =>
    createSimulation(gpu, i),
  );
  const workers = sims.map((sim) => new Thread(simulate, gpu, sim));
  render(gpu, sims);
  stop(gpu, sims, workers);
}
// #endregion

main();
