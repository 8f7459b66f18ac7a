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

const DEPTH = DXGI_FORMAT_D32_FLOAT;
const depthBuffer = device.CreateCommittedResource(
  CD3DX12_HEAP_PROPERTIES(D3D12_HEAP_TYPE_DEFAULT),
  D3D12_HEAP_FLAG_NONE,
  {
    ...CD3DX12_RESOURCE_DESC.Tex2D(DEPTH, width, height, 1, 1),
    Flags: D3D12_RESOURCE_FLAG_ALLOW_DEPTH_STENCIL,
  },
  D3D12_RESOURCE_STATE_DEPTH_WRITE,
  { Format: DEPTH, DepthStencil: { Depth: 1 } },
);
const depth = device
  .CreateDescriptorHeap({ Type: D3D12_DESCRIPTOR_HEAP_TYPE_DSV, NumDescriptors: 1 })
  .GetCPUDescriptorHandleForHeapStart();
device.CreateDepthStencilView(depthBuffer, null, depth);

// One ring of the tube, as a strip. Each instance puts it further along the knot.
const [SIDES, RINGS] = [24, 240];
const ring = Array.from({ length: 2 * (SIDES + 1) }, (_, index) => [
  (index % 2) / RINGS,
  Math.floor(index / 2) / SIDES,
]);
const vertexData = new Float32Array(ring.flat());
const vertexBuffer = device.CreateCommittedResource(
  CD3DX12_HEAP_PROPERTIES(D3D12_HEAP_TYPE_UPLOAD),
  D3D12_HEAP_FLAG_NONE,
  CD3DX12_RESOURCE_DESC.Buffer(vertexData.byteLength),
  D3D12_RESOURCE_STATE_GENERIC_READ,
);
vertexBuffer.Map(0, null).write(0, vertexData);
const vertices = {
  BufferLocation: vertexBuffer.GetGPUVirtualAddress(),
  SizeInBytes: vertexData.byteLength,
  StrideInBytes: 8,
};

// In the order of the cbuffer Frame.
function frameConstants(time: number): Float32Array {
  const eye = input('eye', [0, 1, -9]);
  const view = XMMatrixLookAtLH(eye, input('target', [0, 0, 0]), [0, 1, 0]);
  const projection = XMMatrixPerspectiveFovLH(0.7, width / height, 0.1, 100);
  const camera = XMMatrixMultiply(view, projection);
  return new Float32Array([
    ...camera,
    ...XMMatrixRotationY(0.3 * time),
    ...eye,
    RINGS,
  ]);
}

const pParameters = [CD3DX12_ROOT_PARAMETER1.InitAsConstants(36, 0)];
const Flags = D3D12_ROOT_SIGNATURE_FLAG_ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT;
const blob = D3D12SerializeRootSignature({ pParameters, Flags });
const signature = device.CreateRootSignature(0, blob);
const pipeline = device.CreateGraphicsPipelineState({
  pRootSignature: signature,
  VS: D3DCompileFromFile('knot.hlsl', 'VSMain', 'vs_5_1'),
  PS: D3DCompileFromFile('knot.hlsl', 'PSMain', 'ps_5_1'),
  InputLayout: {
    pInputElementDescs: [
      { SemanticName: 'TEXCOORD', Format: DXGI_FORMAT_R32G32_FLOAT },
    ],
  },
  DepthStencilState: CD3DX12_DEPTH_STENCIL_DESC(D3D12_DEFAULT),
  DSVFormat: DEPTH,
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
  list.ClearDepthStencilView(depth, D3D12_CLEAR_FLAG_DEPTH, 1, 0);
  list.OMSetRenderTargets([target], false, depth);
  list.RSSetViewports([CD3DX12_VIEWPORT(0, 0, width, height)]);
  list.RSSetScissorRects([CD3DX12_RECT(0, 0, width, height)]);
  list.SetGraphicsRootSignature(signature);
  list.SetGraphicsRoot32BitConstants(0, frameConstants(frame / 60));
  list.IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_TRIANGLESTRIP);
  list.IASetVertexBuffers(0, [vertices]);
  list.DrawInstanced(ring.length, RINGS, 0, 0);
  list.ResourceBarrier([Transition(backBuffer, RENDER_TARGET, PRESENT)]);

  list.Close();
  queue.ExecuteCommandLists([list]);
  swapChain.Present(1, 0);
  queue.Signal(fence, frame);
  fence.SetEventOnCompletion(frame, null);
}
