const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const PRESENT = D3D12_RESOURCE_STATE_PRESENT;
const RENDER_TARGET = D3D12_RESOURCE_STATE_RENDER_TARGET;
const FORMAT = DXGI_FORMAT_R8G8B8A8_UNORM;
const { Transition } = CD3DX12_RESOURCE_BARRIER;
const [width, height] = input('size');

const queue = device.CreateCommandQueue({ Type: DIRECT });
const allocator = device.CreateCommandAllocator(DIRECT);
const list = device.CreateCommandList1(0, DIRECT);
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
const swapChain = CreateDXGIFactory2().CreateSwapChainForHwnd(queue, {
  Width: width,
  Height: height,
  Format: FORMAT,
  SampleDesc: { Count: 1 },
  BufferUsage: DXGI_USAGE_RENDER_TARGET_OUTPUT,
  BufferCount: 2,
  SwapEffect: DXGI_SWAP_EFFECT_FLIP_DISCARD,
});
const buffers = [swapChain.GetBuffer(0), swapChain.GetBuffer(1)];
const view = device
  .CreateDescriptorHeap({ Type: D3D12_DESCRIPTOR_HEAP_TYPE_RTV, NumDescriptors: 1 })
  .GetCPUDescriptorHandleForHeapStart();
const pParameters = [CD3DX12_ROOT_PARAMETER1.InitAsConstantBufferView(0)];
const blob = D3D12SerializeRootSignature({ pParameters });
const signature = device.CreateRootSignature(0, blob);
const pipeline = device.CreateGraphicsPipelineState({
  pRootSignature: signature,
  VS: D3DCompileFromFile('marker.hlsl', 'VSMain', 'vs_5_1'),
  PS: D3DCompileFromFile('marker.hlsl', 'PSMain', 'ps_5_1'),
  RasterizerState: CD3DX12_RASTERIZER_DESC(D3D12_DEFAULT),
  BlendState: CD3DX12_BLEND_DESC(D3D12_DEFAULT),
  SampleMask: 0xffffffff,
  PrimitiveTopologyType: D3D12_PRIMITIVE_TOPOLOGY_TYPE_TRIANGLE,
  NumRenderTargets: 1,
  RTVFormats: [FORMAT],
  SampleDesc: { Count: 1 },
});
const constants = device.CreateCommittedResource(
  CD3DX12_HEAP_PROPERTIES(D3D12_HEAP_TYPE_UPLOAD),
  D3D12_HEAP_FLAG_NONE,
  CD3DX12_RESOURCE_DESC.Buffer(1024),
  D3D12_RESOURCE_STATE_GENERIC_READ,
);
const mapped = constants.Map(0, null);
const address = constants.GetGPUVirtualAddress();

// The setup above is right. The old habits are all below.

function setState() {
  list.SetGraphicsRootSignature(signature);
  list.RSSetViewports([CD3DX12_VIEWPORT(0, 0, width, height)]);
  list.RSSetScissorRects([CD3DX12_RECT(0, 0, width, height)]);
  list.IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_TRIANGLELIST);
}

for (let frame = 1; running(); frame++) {
  const buffer = buffers[0];
  device.CreateRenderTargetView(buffer, null, view);
  allocator.Reset();
  list.Reset(allocator, pipeline);
  if (frame === 1) setState();
  list.ResourceBarrier([Transition(buffer, PRESENT, RENDER_TARGET)]);
  list.OMSetRenderTargets([view]);
  list.ClearRenderTargetView(view, [0, 0, 0, 1]);

  list.SetGraphicsRootConstantBufferView(0, address);
  for (let index = 0; index < 4; index++) {
    const y = 0.4 * Math.sin(frame / 20 + index);
    mapped.write(0, [index / 2 - 0.75, y, 0.2, index / 3]);
    list.DrawInstanced(3, 1, 0, 0);
  }

  list.ResourceBarrier([Transition(buffer, RENDER_TARGET, PRESENT)]);
  list.Close();
  queue.ExecuteCommandLists([list]);
  swapChain.Present(1, 0);
  queue.Signal(fence, frame);
  fence.SetEventOnCompletion(frame, null);
}
