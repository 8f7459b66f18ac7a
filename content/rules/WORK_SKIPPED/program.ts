const [width, height] = input('size', [640, 360]);
const format = DXGI_FORMAT_R8G8B8A8_UNORM;
const { Transition } = CD3DX12_RESOURCE_BARRIER;

const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT);
const list = device.CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator);
const swapChain = CreateDXGIFactory2().CreateSwapChainForHwnd(queue, {
  Width: width,
  Height: height,
  Format: format,
  SampleDesc: { Count: 1 },
  BufferUsage: DXGI_USAGE_RENDER_TARGET_OUTPUT,
  BufferCount: 2,
  SwapEffect: DXGI_SWAP_EFFECT_FLIP_DISCARD,
});
const backBuffer = swapChain.GetBuffer(0);

const indices = device.CreateCommittedResource(
  { Type: D3D12_HEAP_TYPE_UPLOAD },
  D3D12_HEAP_FLAG_NONE,
  CD3DX12_RESOURCE_DESC.Buffer(256),
  D3D12_RESOURCE_STATE_GENERIC_READ,
);
indices.Map().write(0, new Uint16Array([0, 1, 2, 2, 1, 3]));

const heap = device.CreateDescriptorHeap({
  Type: D3D12_DESCRIPTOR_HEAP_TYPE_RTV,
  NumDescriptors: 1,
});
const rtv = heap.GetCPUDescriptorHandleForHeapStart();
device.CreateRenderTargetView(backBuffer, null, rtv);

const VS = D3DCompileFromFile('shader.hlsl', 'VSMain', 'vs_5_1');
const pipeline = device.CreateGraphicsPipelineState({
  VS,
  PS: D3DCompileFromFile('shader.hlsl', 'PSMain', 'ps_5_1'),
  RasterizerState: CD3DX12_RASTERIZER_DESC(),
  BlendState: CD3DX12_BLEND_DESC(),
  SampleMask: UINT_MAX,
  PrimitiveTopologyType: D3D12_PRIMITIVE_TOPOLOGY_TYPE_TRIANGLE,
  NumRenderTargets: 1,
  RTVFormats: [format],
  SampleDesc: { Count: 1 },
});

const TARGET = D3D12_RESOURCE_STATE_RENDER_TARGET;
list.ResourceBarrier([
  Transition(backBuffer, D3D12_RESOURCE_STATE_PRESENT, TARGET),
]);
list.ClearRenderTargetView(rtv, [0.06, 0.07, 0.12, 1]);
list.OMSetRenderTargets([rtv]);
list.RSSetViewports([CD3DX12_VIEWPORT((width - height) / 2, 0, height, height)]);
list.RSSetScissorRects([CD3DX12_RECT(0, 0, width, height)]);
list.SetPipelineState(pipeline);
list.SetGraphicsRootSignature(device.CreateRootSignature(0, VS));
list.IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_TRIANGLELIST);
list.IASetIndexBuffer({
  BufferLocation: indices.GetGPUVirtualAddress(),
  SizeInBytes: 12,
  Format: DXGI_FORMAT_R16_UINT,
});
list.DrawIndexedInstanced(6, 1, 0, 0, 0);
list.ResourceBarrier([
  Transition(backBuffer, TARGET, D3D12_RESOURCE_STATE_PRESENT),
]);
list.Close();
queue.ExecuteCommandLists([list]);
swapChain.Present(0, 0);
