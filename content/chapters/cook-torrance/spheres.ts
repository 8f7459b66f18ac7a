// One triangle covers the picture, and its pixel shader does everything else.
const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT);
const list = device.CreateCommandList1(0, D3D12_COMMAND_LIST_TYPE_DIRECT);
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);

const swapChain = CreateDXGIFactory2().CreateSwapChainForHwnd(queue, {
  Width: input('size')[0],
  Height: input('size')[1],
  Format: DXGI_FORMAT_R8G8B8A8_UNORM,
  SampleDesc: { Count: 1 },
  BufferUsage: DXGI_USAGE_RENDER_TARGET_OUTPUT,
  BufferCount: 2,
  SwapEffect: DXGI_SWAP_EFFECT_FLIP_DISCARD,
});
const SRGB = DXGI_FORMAT_R8G8B8A8_UNORM_SRGB;
const view = { Format: SRGB, ViewDimension: D3D12_RTV_DIMENSION_TEXTURE2D };
const target = device
  .CreateDescriptorHeap({ Type: D3D12_DESCRIPTOR_HEAP_TYPE_RTV, NumDescriptors: 1 })
  .GetCPUDescriptorHandleForHeapStart();

const layout = CD3DX12_VERSIONED_ROOT_SIGNATURE_DESC([
  CD3DX12_ROOT_PARAMETER1.InitAsConstants(20, 0),
]);
const signature = device.CreateRootSignature(
  0,
  D3D12SerializeVersionedRootSignature(layout),
);
const pipeline = device.CreateGraphicsPipelineState({
  pRootSignature: signature,
  VS: D3DCompileFromFile('spheres.hlsl', 'VSScreen', 'vs_5_1'),
  PS: D3DCompileFromFile('spheres.hlsl', 'PSMain', 'ps_5_1'),
  BlendState: CD3DX12_BLEND_DESC(D3D12_DEFAULT),
  RasterizerState: CD3DX12_RASTERIZER_DESC(D3D12_DEFAULT),
  SampleMask: 0xffffffff,
  PrimitiveTopologyType: D3D12_PRIMITIVE_TOPOLOGY_TYPE_TRIANGLE,
  NumRenderTargets: 1,
  RTVFormats: [SRGB],
  SampleDesc: { Count: 1 },
});

// In the order of the cbuffer in spheres.hlsl.
function sceneConstants(): number[] {
  const swing = input('swing', 0) * Math.sin(performance.now() / 1800);
  const angle = XMConvertToRadians(input('angle', -45) + swing);
  return [
    ...input('size'),
    ...input('grid', [1, 1]),
    ...input('albedo', [1, 0.71, 0.29]),
    input('roughness', 0.4),
    ...XMVector3Normalize([Math.sin(angle), 0.65, Math.cos(angle)]),
    input('metalness', 0),
    input('lamp', 1.2),
    input('room', 1),
    input('furnace', 0),
    input('compensate', 0),
    input('term', 0),
    input('wipe', 0),
    input('rays', 32),
  ];
}

const { Transition } = CD3DX12_RESOURCE_BARRIER;
const PRESENT = D3D12_RESOURCE_STATE_PRESENT;
const RENDER_TARGET = D3D12_RESOURCE_STATE_RENDER_TARGET;

for (let frame = 1; running(); frame++) {
  const [width, height] = input('size');
  const { Width, Height } = swapChain.GetDesc1();
  if (width !== Width || height !== Height)
    swapChain.ResizeBuffers(0, width, height);
  const backBuffer = swapChain.GetBuffer(swapChain.GetCurrentBackBufferIndex());
  device.CreateRenderTargetView(backBuffer, view, target);

  allocator.Reset();
  list.Reset(allocator, pipeline);
  list.ResourceBarrier([Transition(backBuffer, PRESENT, RENDER_TARGET)]);
  list.OMSetRenderTargets([target]);
  list.RSSetViewports([CD3DX12_VIEWPORT(0, 0, width, height)]);
  list.RSSetScissorRects([CD3DX12_RECT(0, 0, width, height)]);
  list.SetGraphicsRootSignature(signature);
  list.SetGraphicsRoot32BitConstants(0, sceneConstants());
  list.IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_TRIANGLELIST);
  list.DrawInstanced(3, 1, 0, 0);
  list.ResourceBarrier([Transition(backBuffer, RENDER_TARGET, PRESENT)]);
  list.Close();
  queue.ExecuteCommandLists([list]);
  swapChain.Present(1, 0);

  // With one draw to record, the CPU loses nothing by waiting.
  queue.Signal(fence, frame);
  fence.SetEventOnCompletion(frame, null);
  backBuffer.Release();
}
