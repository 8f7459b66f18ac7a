const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const RENDER_TARGET = D3D12_RESOURCE_STATE_RENDER_TARGET;
const queue = device.CreateCommandQueue({ Type: DIRECT });
const allocator = device.CreateCommandAllocator(DIRECT);
const list = device.CreateCommandList1(0, DIRECT);
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);

const DRAWN = {
  sync: D3D12_BARRIER_SYNC_RENDER_TARGET,
  access: D3D12_BARRIER_ACCESS_RENDER_TARGET,
  layout: D3D12_BARRIER_LAYOUT_RENDER_TARGET,
};
const SOURCE = {
  sync: D3D12_BARRIER_SYNC_COPY,
  access: D3D12_BARRIER_ACCESS_COPY_SOURCE,
  layout: D3D12_BARRIER_LAYOUT_COPY_SOURCE,
};
const DESTINATION = {
  sync: D3D12_BARRIER_SYNC_COPY,
  access: D3D12_BARRIER_ACCESS_COPY_DEST,
  layout: D3D12_BARRIER_LAYOUT_COPY_DEST,
};
const IDLE = {
  sync: D3D12_BARRIER_SYNC_NONE,
  access: D3D12_BARRIER_ACCESS_NO_ACCESS,
  layout: D3D12_BARRIER_LAYOUT_PRESENT,
};
type Side = Record<string, number>;

function barrier(texture: ID3D12Resource, before: Side, after: Side) {
  const one = CD3DX12_TEXTURE_BARRIER(
    before.sync,
    after.sync,
    before.access,
    after.access,
    before.layout,
    after.layout,
    texture,
  );
  list.Barrier([CD3DX12_BARRIER_GROUP([one])]);
}

const Format = DXGI_FORMAT_R8G8B8A8_UNORM;
const memory = CD3DX12_HEAP_PROPERTIES(D3D12_HEAP_TYPE_DEFAULT);
const desc = CD3DX12_RESOURCE_DESC.Tex2D(Format, 64, 64, 1, 1);
desc.Flags = D3D12_RESOURCE_FLAG_ALLOW_RENDER_TARGET;
const support = device.CheckFeatureSupport(D3D12_FEATURE_D3D12_OPTIONS12);
const enhanced = support.EnhancedBarriersSupported;
const canvas = enhanced
  ? device.CreateCommittedResource3(memory, 0, desc, DRAWN.layout)
  : device.CreateCommittedResource(memory, 0, desc, RENDER_TARGET);
canvas.SetName('canvas');

const target = device
  .CreateDescriptorHeap({ Type: D3D12_DESCRIPTOR_HEAP_TYPE_RTV, NumDescriptors: 1 })
  .GetCPUDescriptorHandleForHeapStart();
device.CreateRenderTargetView(canvas, null, target);
const swapChain = CreateDXGIFactory2().CreateSwapChainForHwnd(queue, {
  Width: 64,
  Height: 64,
  Format,
  SampleDesc: { Count: 1 },
  BufferUsage: DXGI_USAGE_RENDER_TARGET_OUTPUT,
  BufferCount: 2,
  SwapEffect: DXGI_SWAP_EFFECT_FLIP_DISCARD,
});
const backBuffers = [swapChain.GetBuffer(0), swapChain.GetBuffer(1)];

for (let frame = 1; running(); frame++) {
  const backBuffer = backBuffers[swapChain.GetCurrentBackBufferIndex()];
  allocator.Reset();
  list.Reset(allocator, null);
  list.ClearRenderTargetView(target, [
    0.1,
    0.5 + 0.3 * Math.sin(frame / 40),
    0.7,
    1,
  ]);
  barrier(canvas, { ...IDLE, layout: DRAWN.layout }, SOURCE);
  barrier(backBuffer, IDLE, DESTINATION);
  list.CopyResource(backBuffer, canvas);
  barrier(canvas, SOURCE, DRAWN);
  barrier(backBuffer, DESTINATION, IDLE);
  list.Close();
  queue.ExecuteCommandLists([list]);
  swapChain.Present(1, 0);
  queue.Signal(fence, frame);
  fence.SetEventOnCompletion(frame, null);
}
