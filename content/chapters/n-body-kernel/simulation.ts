const count = Math.round(input('bodies', 10000));
const TOTAL_MASS = 667300;
const { Transition } = CD3DX12_RESOURCE_BARRIER;
const { InitAsConstants, InitAsDescriptorTable } = CD3DX12_ROOT_PARAMETER1;
const SRV = D3D12_DESCRIPTOR_RANGE_TYPE_SRV;
const UAV = D3D12_DESCRIPTOR_RANGE_TYPE_UAV;
const WRITING = D3D12_RESOURCE_STATE_UNORDERED_ACCESS;
const READING = D3D12_RESOURCE_STATE_NON_PIXEL_SHADER_RESOURCE;

// #region signature
const promise = D3D12_DESCRIPTOR_RANGE_FLAG_DESCRIPTORS_VOLATILE;
const stepSignature = createSignature([
  InitAsConstants(5, 0),
  InitAsDescriptorTable([CD3DX12_DESCRIPTOR_RANGE1(SRV, 1, 0, 0, promise)]),
  InitAsDescriptorTable([CD3DX12_DESCRIPTOR_RANGE1(UAV, 1, 0)]),
]);
// #endregion
const kernel = createKernel('tiled.hlsl', 'CSMain');

function simulate(before: Bodies, after: Bodies): void {
  list.SetComputeRootSignature(stepSignature);
  list.SetComputeRoot32BitConstant(0, count, 0);
  list.SetComputeRoot32BitConstants(0, physics(), 1);
  list.SetComputeRootDescriptorTable(1, before.srv);
  list.SetComputeRootDescriptorTable(2, after.uav);
  list.SetPipelineState(kernel);
  list.Dispatch(Math.ceil(count / 128), 1, 1);
  // A buffer starts each frame in COMMON, and its first use promotes it.
  list.ResourceBarrier([Transition(after.buffer, WRITING, READING)]);
}

// However many bodies there are, they weigh the same together.
function physics(): number[] {
  const softening = input('softening', 0.00125);
  return [
    TOTAL_MASS / count,
    softening,
    input('timeStep', 0.1),
    input('damping', 1),
  ];
}

// The sprites add up in a floating-point target, which a second draw exposes.
function draw(bodies: Bodies): void {
  const backBuffer = backBuffers[swapChain.GetCurrentBackBufferIndex()];
  list.SetGraphicsRootSignature(drawSignature);
  list.RSSetViewports([CD3DX12_VIEWPORT(0, 0, width, height)]);
  list.RSSetScissorRects([CD3DX12_RECT(0, 0, width, height)]);
  const [eye, target] = [input('eye', [0, 0, -1500]), input('target', [0, 0, 0])];
  list.SetGraphicsRoot32BitConstants(0, [...eye, width, ...target, height, count]);

  list.ResourceBarrier([Transition(glow, SAMPLING, TARGET)]);
  aimAt(glow);
  list.ClearRenderTargetView(rtv, [0, 0, 0, 0]);
  list.SetPipelineState(sprites);
  list.SetGraphicsRootDescriptorTable(1, bodies.srv);
  list.IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_POINTLIST);
  list.DrawInstanced(count, 1, 0, 0);

  list.ResourceBarrier([
    Transition(glow, TARGET, SAMPLING),
    Transition(backBuffer, PRESENT, TARGET),
  ]);
  aimAt(backBuffer);
  list.SetPipelineState(exposure);
  list.SetGraphicsRootDescriptorTable(2, glowView.gpu);
  list.IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_TRIANGLELIST);
  list.DrawInstanced(3, 1, 0, 0);
  list.ResourceBarrier([Transition(backBuffer, TARGET, PRESENT)]);
}

// The rest sets the stage: pipelines, buffers and the frame loop.
type Bodies = { buffer: ID3D12Resource; srv: number; uav: number };
const TARGET = D3D12_RESOURCE_STATE_RENDER_TARGET;
const SAMPLING = D3D12_RESOURCE_STATE_PIXEL_SHADER_RESOURCE;
const PRESENT = D3D12_RESOURCE_STATE_PRESENT;
const GLOW_FORMAT = DXGI_FORMAT_R16G16B16A16_FLOAT;
const SCREEN_FORMAT = DXGI_FORMAT_R8G8B8A8_UNORM;

function createSignature(parameters: D3D12_ROOT_PARAMETER[]) {
  const description = CD3DX12_VERSIONED_ROOT_SIGNATURE_DESC(parameters);
  return device.CreateRootSignature(
    0,
    D3D12SerializeVersionedRootSignature(description),
  );
}

function createKernel(file: string, entry: string, defines = {}) {
  const CS = D3DCompileFromFile(file, entry, 'cs_6_0', defines);
  return device.CreateComputePipelineState({ pRootSignature: stepSignature, CS });
}

function createPipeline(
  file: string,
  format: number,
  more: D3D12_GRAPHICS_PIPELINE_STATE_DESC,
) {
  return device.CreateGraphicsPipelineState({
    pRootSignature: drawSignature,
    VS: D3DCompileFromFile(file, 'VSMain', 'vs_6_0'),
    PS: D3DCompileFromFile(file, 'PSMain', 'ps_6_0'),
    BlendState: CD3DX12_BLEND_DESC(D3D12_DEFAULT),
    RasterizerState: CD3DX12_RASTERIZER_DESC(D3D12_DEFAULT),
    SampleMask: 0xffffffff,
    NumRenderTargets: 1,
    RTVFormats: [format],
    SampleDesc: { Count: 1 },
    ...more,
  });
}

function create(
  name: string,
  heapType: number,
  desc: D3D12_RESOURCE_DESC,
  state: number,
) {
  const resource = device.CreateCommittedResource(
    CD3DX12_HEAP_PROPERTIES(heapType),
    0,
    desc,
    state,
  );
  resource.SetName(name);
  return resource;
}

function createBuffer(name: string, size: number) {
  const desc = CD3DX12_RESOURCE_DESC.Buffer(
    size,
    D3D12_RESOURCE_FLAG_ALLOW_UNORDERED_ACCESS,
  );
  return create(name, D3D12_HEAP_TYPE_DEFAULT, desc, D3D12_RESOURCE_STATE_COMMON);
}

const drawSignature = createSignature([
  InitAsConstants(9, 0),
  InitAsDescriptorTable(
    [CD3DX12_DESCRIPTOR_RANGE1(SRV, 1, 0)],
    D3D12_SHADER_VISIBILITY_VERTEX,
  ),
  InitAsDescriptorTable(
    [CD3DX12_DESCRIPTOR_RANGE1(SRV, 1, 0)],
    D3D12_SHADER_VISIBILITY_PIXEL,
  ),
]);
const additive = CD3DX12_BLEND_DESC(D3D12_DEFAULT);
additive.RenderTarget[0].BlendEnable = true;
additive.RenderTarget[0].DestBlend = D3D12_BLEND_ONE;
const sprites = createPipeline('draw.hlsl', GLOW_FORMAT, {
  GS: D3DCompileFromFile('draw.hlsl', 'GSMain', 'gs_6_0'),
  BlendState: additive,
  PrimitiveTopologyType: D3D12_PRIMITIVE_TOPOLOGY_TYPE_POINT,
});
const exposure = createPipeline('expose.hlsl', SCREEN_FORMAT, {
  PrimitiveTopologyType: D3D12_PRIMITIVE_TOPOLOGY_TYPE_TRIANGLE,
});

const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT);
const list = device.CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator);
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
let submitted = 0;

function submit(): void {
  list.Close();
  queue.ExecuteCommandLists([list]);
}

function waitForGpu(): void {
  queue.Signal(fence, ++submitted);
  fence.SetEventOnCompletion(submitted, null);
}

const heap = device.CreateDescriptorHeap({
  Type: D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV,
  NumDescriptors: 5,
  Flags: D3D12_DESCRIPTOR_HEAP_FLAG_SHADER_VISIBLE,
});
const increment = device.GetDescriptorHandleIncrementSize(
  D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV,
);
const slot = (index: number) => ({
  cpu: heap.GetCPUDescriptorHandleForHeapStart() + index * increment,
  gpu: heap.GetGPUDescriptorHandleForHeapStart() + index * increment,
});

// Each buffer holds all the bodies that there are to choose from. Its views cover `count`.
const start: Float32Array = asset(
  input('galaxies', 0) ? 'galaxies' : 'clusters',
).bodies;
const staging = create(
  'staging',
  D3D12_HEAP_TYPE_UPLOAD,
  CD3DX12_RESOURCE_DESC.Buffer(start.byteLength),
  D3D12_RESOURCE_STATE_GENERIC_READ,
);
staging.Map(0, null).write(0, start);
let [current, next] = ['bodies A', 'bodies B'].map((name, index): Bodies => {
  const buffer = createBuffer(name, start.byteLength);
  list.CopyResource(buffer, staging);
  const Buffer = { NumElements: count, StructureByteStride: 32 };
  const [srv, uav] = [slot(2 * index), slot(2 * index + 1)];
  const Shader4ComponentMapping = D3D12_DEFAULT_SHADER_4_COMPONENT_MAPPING;
  const readable = {
    ViewDimension: D3D12_SRV_DIMENSION_BUFFER,
    Shader4ComponentMapping,
    Buffer,
  };
  const writable = { ViewDimension: D3D12_UAV_DIMENSION_BUFFER, Buffer };
  device.CreateShaderResourceView(buffer, readable, srv.cpu);
  device.CreateUnorderedAccessView(buffer, null, writable, uav.cpu);
  return { buffer, srv: srv.gpu, uav: uav.gpu };
});
submit();
waitForGpu();

const [width, height] = input('size');
const swapChain = CreateDXGIFactory2().CreateSwapChainForHwnd(queue, {
  Width: width,
  Height: height,
  Format: SCREEN_FORMAT,
  SampleDesc: { Count: 1 },
  BufferUsage: DXGI_USAGE_RENDER_TARGET_OUTPUT,
  BufferCount: 2,
  SwapEffect: DXGI_SWAP_EFFECT_FLIP_DISCARD,
});
const backBuffers = [swapChain.GetBuffer(0), swapChain.GetBuffer(1)];
const glowDesc = CD3DX12_RESOURCE_DESC.Tex2D(GLOW_FORMAT, width, height, 1, 1);
glowDesc.Flags = D3D12_RESOURCE_FLAG_ALLOW_RENDER_TARGET;
const glow = create('glow', D3D12_HEAP_TYPE_DEFAULT, glowDesc, SAMPLING);
const glowView = slot(4);
device.CreateShaderResourceView(glow, null, glowView.cpu);
const rtv = device
  .CreateDescriptorHeap({ Type: D3D12_DESCRIPTOR_HEAP_TYPE_RTV, NumDescriptors: 1 })
  .GetCPUDescriptorHandleForHeapStart();

function aimAt(target: ID3D12Resource): void {
  device.CreateRenderTargetView(target, null, rtv);
  list.OMSetRenderTargets([rtv]);
}

while (running()) {
  allocator.Reset();
  list.Reset(allocator, null);
  list.SetDescriptorHeaps([heap]);
  simulate(current, next);
  [current, next] = [next, current];
  draw(current);
  submit();
  swapChain.Present(1, 0);
  waitForGpu();
}
