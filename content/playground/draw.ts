const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const PRESENT = D3D12_RESOURCE_STATE_PRESENT;
const RENDER_TARGET = D3D12_RESOURCE_STATE_RENDER_TARGET;
const SRGB = DXGI_FORMAT_R8G8B8A8_UNORM_SRGB;
const RTV = D3D12_DESCRIPTOR_HEAP_TYPE_RTV;
const { Transition } = CD3DX12_RESOURCE_BARRIER;
const [width, height] = input('size');

const queue = device.CreateCommandQueue({ Type: DIRECT });
const allocator = device.CreateCommandAllocator(DIRECT);
const list = device.CreateCommandList1(0, DIRECT);
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
const swapChain = CreateDXGIFactory2().CreateSwapChainForHwnd(queue, {
  Width: width,
  Height: height,
  Format: DXGI_FORMAT_R8G8B8A8_UNORM,
  SampleDesc: { Count: 1 },
  BufferUsage: DXGI_USAGE_RENDER_TARGET_OUTPUT,
  BufferCount: 2,
  SwapEffect: DXGI_SWAP_EFFECT_FLIP_DISCARD,
});
const backBuffers = [0, 1].map((index) => swapChain.GetBuffer(index));
const target = device
  .CreateDescriptorHeap({ Type: RTV, NumDescriptors: 1 })
  .GetCPUDescriptorHandleForHeapStart();

const pParameters = [CD3DX12_ROOT_PARAMETER1.InitAsConstants(3, 0)];
const blob = D3D12SerializeRootSignature({ pParameters });
const signature = device.CreateRootSignature(0, blob);
const pipeline = device.CreateGraphicsPipelineState({
  pRootSignature: signature,
  VS: D3DCompileFromFile('screen.hlsl', 'VSMain', 'vs_5_1'),
  PS: D3DCompileFromFile('lake.hlsl', 'PSMain', 'ps_5_1'),
  RasterizerState: CD3DX12_RASTERIZER_DESC(D3D12_DEFAULT),
  BlendState: CD3DX12_BLEND_DESC(D3D12_DEFAULT),
  SampleMask: 0xffffffff,
  PrimitiveTopologyType: D3D12_PRIMITIVE_TOPOLOGY_TYPE_TRIANGLE,
  NumRenderTargets: 1,
  RTVFormats: [SRGB],
  SampleDesc: { Count: 1 },
});

for (let frame = 1; running(); frame++) {
  const backBuffer = backBuffers[swapChain.GetCurrentBackBufferIndex()];
  const view = { Format: SRGB, ViewDimension: D3D12_RTV_DIMENSION_TEXTURE2D };
  device.CreateRenderTargetView(backBuffer, view, target);
  allocator.Reset();
  list.Reset(allocator, pipeline);

  list.ResourceBarrier([Transition(backBuffer, PRESENT, RENDER_TARGET)]);
  list.ClearRenderTargetView(target, [0.004, 0.005, 0.01, 1]);
  list.OMSetRenderTargets([target]);
  list.RSSetViewports([CD3DX12_VIEWPORT(0, 0, width, height)]);
  list.RSSetScissorRects([CD3DX12_RECT(0, 0, width, height)]);
  list.SetGraphicsRootSignature(signature);
  list.SetGraphicsRoot32BitConstants(
    0,
    new Float32Array([width, height, frame / 60]),
  );
  list.IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_TRIANGLELIST);
  list.DrawInstanced(3, 1, 0, 0);
  list.ResourceBarrier([Transition(backBuffer, RENDER_TARGET, PRESENT)]);

  list.Close();
  queue.ExecuteCommandLists([list]);
  swapChain.Present(1, 0);
  queue.Signal(fence, frame);
  fence.SetEventOnCompletion(frame, null);
}
