const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const PRESENT = D3D12_RESOURCE_STATE_PRESENT;
const RENDER_TARGET = D3D12_RESOURCE_STATE_RENDER_TARGET;
const FORMAT = DXGI_FORMAT_R8G8B8A8_UNORM;
const RTV = D3D12_DESCRIPTOR_HEAP_TYPE_RTV;
const { Transition } = CD3DX12_RESOURCE_BARRIER;
const [width, height] = input('size');

const queue = device.CreateCommandQueue({ Type: DIRECT });
const allocator = device.CreateCommandAllocator(DIRECT);
const list = device.CreateCommandList1(0, DIRECT);
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);

// #region swap-chain
const swapChain = CreateDXGIFactory2().CreateSwapChainForHwnd(queue, {
  Width: width,
  Height: height,
  Format: FORMAT,
  SampleDesc: { Count: 1 },
  BufferUsage: DXGI_USAGE_RENDER_TARGET_OUTPUT,
  BufferCount: 2,
  SwapEffect: DXGI_SWAP_EFFECT_FLIP_DISCARD,
});
const heap = device.CreateDescriptorHeap({ Type: RTV, NumDescriptors: 2 });
const stride = device.GetDescriptorHandleIncrementSize(RTV);
const targets = [0, 1].map((index) => {
  const buffer = swapChain.GetBuffer(index);
  const view = heap.GetCPUDescriptorHandleForHeapStart() + index * stride;
  device.CreateRenderTargetView(buffer, null, view);
  return { buffer, view };
});
// #endregion

// #region pipeline
const pParameters = [CD3DX12_ROOT_PARAMETER1.InitAsConstants(4, 0)];
const blob = D3D12SerializeRootSignature({ pParameters });
const signature = device.CreateRootSignature(0, blob);
const pipeline = device.CreateGraphicsPipelineState({
  pRootSignature: signature,
  VS: D3DCompileFromFile('triangle.hlsl', 'VSMain', 'vs_5_1'),
  PS: D3DCompileFromFile('triangle.hlsl', 'PSMain', 'ps_5_1'),
  RasterizerState: CD3DX12_RASTERIZER_DESC(D3D12_DEFAULT),
  BlendState: CD3DX12_BLEND_DESC(D3D12_DEFAULT),
  SampleMask: 0xffffffff,
  PrimitiveTopologyType: D3D12_PRIMITIVE_TOPOLOGY_TYPE_TRIANGLE,
  NumRenderTargets: 1,
  RTVFormats: [FORMAT],
  SampleDesc: { Count: 1 },
});
// #endregion

// #region frame
for (let frame = 1; running(); frame++) {
  const current = swapChain.GetCurrentBackBufferIndex();
  const { buffer, view } = targets[current];
  const placement = [frame / 90, width / height, 0, 0.85];
  allocator.Reset();
  list.Reset(allocator, pipeline);

  list.SetGraphicsRootSignature(signature);
  list.RSSetViewports([CD3DX12_VIEWPORT(0, 0, width, height)]);
  list.RSSetScissorRects([CD3DX12_RECT(0, 0, width, height)]);
  list.IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_TRIANGLELIST);

  list.ResourceBarrier([Transition(buffer, PRESENT, RENDER_TARGET)]);
  list.OMSetRenderTargets([view]);
  list.ClearRenderTargetView(view, [0.047, 0.063, 0.098, 1]);
  list.SetGraphicsRoot32BitConstants(0, placement);
  list.DrawInstanced(3, 1, 0, 0);
  list.ResourceBarrier([Transition(buffer, RENDER_TARGET, PRESENT)]);

  list.Close();
  queue.ExecuteCommandLists([list]);
  swapChain.Present(1, 0);
  queue.Signal(fence, frame);
  fence.SetEventOnCompletion(frame, null);
}
// #endregion
