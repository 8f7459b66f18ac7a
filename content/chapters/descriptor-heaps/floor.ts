const VIEWS = D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV;
const SAMPLERS = D3D12_DESCRIPTOR_HEAP_TYPE_SAMPLER;
const VISIBLE = D3D12_DESCRIPTOR_HEAP_FLAG_SHADER_VISIBLE;
const WRAP = D3D12_TEXTURE_ADDRESS_MODE_WRAP;

// #region samplers
const FILTERS = [
  D3D12_FILTER_MIN_MAG_MIP_POINT,
  D3D12_FILTER_MIN_MAG_MIP_LINEAR,
  D3D12_FILTER_ANISOTROPIC,
];
const samplers = device.CreateDescriptorHeap({
  Type: SAMPLERS,
  NumDescriptors: FILTERS.length,
  Flags: VISIBLE,
});
const increment = device.GetDescriptorHandleIncrementSize(SAMPLERS);
FILTERS.forEach((Filter, index) => {
  device.CreateSampler(
    {
      Filter,
      AddressU: WRAP,
      AddressV: WRAP,
      AddressW: WRAP,
      MaxAnisotropy: 16,
      MaxLOD: D3D12_FLOAT32_MAX,
    },
    samplers.GetCPUDescriptorHandleForHeapStart() + index * increment,
  );
});
// #endregion

function drawFloors(frame: number) {
  list.SetDescriptorHeaps([views, samplers]);
  list.SetGraphicsRootSignature(signature);
  list.SetGraphicsRoot32BitConstants(0, [frame / 400, input('tileSize', 0.6)], 0);
  list.SetGraphicsRootDescriptorTable(
    1,
    views.GetGPUDescriptorHandleForHeapStart(),
  );
  const panel = Math.floor(width / FILTERS.length);
  for (let index = 0; index < FILTERS.length; index++) {
    const sampler =
      samplers.GetGPUDescriptorHandleForHeapStart() + index * increment;
    list.SetGraphicsRootDescriptorTable(2, sampler);
    list.RSSetViewports([
      CD3DX12_VIEWPORT(index * panel + 2, 0, panel - 4, height),
    ]);
    list.DrawInstanced(4, 1, 0, 0);
  }
}

// The rest uploads the texture and runs the frames.
const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const SRGB = DXGI_FORMAT_R8G8B8A8_UNORM_SRGB;
const PRESENT = D3D12_RESOURCE_STATE_PRESENT;
const RENDER_TARGET = D3D12_RESOURCE_STATE_RENDER_TARGET;
const COPY_DEST = D3D12_RESOURCE_STATE_COPY_DEST;
const READABLE = D3D12_RESOURCE_STATE_ALL_SHADER_RESOURCE;
const { Transition } = CD3DX12_RESOURCE_BARRIER;
const queue = device.CreateCommandQueue({ Type: DIRECT });
const allocator = device.CreateCommandAllocator(DIRECT);
const list = device.CreateCommandList(0, DIRECT, allocator);
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);

const { width: side, mips, pixels } = asset('tile');
const tile = device.CreateCommittedResource(
  CD3DX12_HEAP_PROPERTIES(D3D12_HEAP_TYPE_DEFAULT),
  D3D12_HEAP_FLAG_NONE,
  CD3DX12_RESOURCE_DESC.Tex2D(SRGB, side, side, 1, mips),
  COPY_DEST,
);
const uploadBuffer = device.CreateCommittedResource(
  CD3DX12_HEAP_PROPERTIES(D3D12_HEAP_TYPE_UPLOAD),
  D3D12_HEAP_FLAG_NONE,
  CD3DX12_RESOURCE_DESC.Buffer(GetRequiredIntermediateSize(tile, 0, mips)),
  D3D12_RESOURCE_STATE_GENERIC_READ,
);
let read = 0;
const levels = Array.from({ length: mips }, (_, mip) => ({
  pData: pixels.subarray(read, (read += 4 * (side >> mip) ** 2)),
}));
UpdateSubresources(list, tile, uploadBuffer, 0, 0, levels);
list.ResourceBarrier([Transition(tile, COPY_DEST, READABLE)]);
const views = device.CreateDescriptorHeap({
  Type: VIEWS,
  NumDescriptors: 1,
  Flags: VISIBLE,
});
device.CreateShaderResourceView(
  tile,
  null,
  views.GetCPUDescriptorHandleForHeapStart(),
);

const tableOf = (type: number) =>
  CD3DX12_ROOT_PARAMETER1.InitAsDescriptorTable([
    CD3DX12_DESCRIPTOR_RANGE1(type, 1, 0),
  ]);
const description = CD3DX12_VERSIONED_ROOT_SIGNATURE_DESC([
  CD3DX12_ROOT_PARAMETER1.InitAsConstants(2, 0),
  tableOf(D3D12_DESCRIPTOR_RANGE_TYPE_SRV),
  tableOf(D3D12_DESCRIPTOR_RANGE_TYPE_SAMPLER),
]);
const blob = D3D12SerializeVersionedRootSignature(description);
const signature = device.CreateRootSignature(0, blob);
const pipeline = device.CreateGraphicsPipelineState({
  pRootSignature: signature,
  VS: D3DCompileFromFile('floor.hlsl', 'VSMain', 'vs_5_1'),
  PS: D3DCompileFromFile('floor.hlsl', 'PSMain', 'ps_5_1'),
  BlendState: CD3DX12_BLEND_DESC(D3D12_DEFAULT),
  RasterizerState: CD3DX12_RASTERIZER_DESC(D3D12_DEFAULT),
  SampleMask: 0xffffffff,
  PrimitiveTopologyType: D3D12_PRIMITIVE_TOPOLOGY_TYPE_TRIANGLE,
  NumRenderTargets: 1,
  RTVFormats: [SRGB],
  SampleDesc: { Count: 1 },
});

const [width, height] = input('size');
const swapChain = CreateDXGIFactory2().CreateSwapChainForHwnd(queue, {
  Width: width,
  Height: height,
  Format: DXGI_FORMAT_R8G8B8A8_UNORM,
  SampleDesc: { Count: 1 },
  BufferUsage: DXGI_USAGE_RENDER_TARGET_OUTPUT,
  BufferCount: 2,
  SwapEffect: DXGI_SWAP_EFFECT_FLIP_DISCARD,
});
const backBuffers = [swapChain.GetBuffer(0), swapChain.GetBuffer(1)];
const target = device
  .CreateDescriptorHeap({ Type: D3D12_DESCRIPTOR_HEAP_TYPE_RTV, NumDescriptors: 1 })
  .GetCPUDescriptorHandleForHeapStart();

for (let frame = 1; running(); frame++) {
  const backBuffer = backBuffers[swapChain.GetCurrentBackBufferIndex()];
  const view = { Format: SRGB, ViewDimension: D3D12_RTV_DIMENSION_TEXTURE2D };
  device.CreateRenderTargetView(backBuffer, view, target);
  list.ResourceBarrier([Transition(backBuffer, PRESENT, RENDER_TARGET)]);
  list.ClearRenderTargetView(target, [0.004, 0.005, 0.008, 1]);
  list.OMSetRenderTargets([target]);
  list.RSSetScissorRects([CD3DX12_RECT(0, 0, width, height)]);
  list.IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_TRIANGLESTRIP);
  list.SetPipelineState(pipeline);
  drawFloors(frame);
  list.ResourceBarrier([Transition(backBuffer, RENDER_TARGET, PRESENT)]);
  list.Close();
  queue.ExecuteCommandLists([list]);
  swapChain.Present(1, 0);
  queue.Signal(fence, frame);
  fence.SetEventOnCompletion(frame, null);
  allocator.Reset();
  list.Reset(allocator, null);
}
