const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT);
const list = device.CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator);
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
const { Transition } = CD3DX12_RESOURCE_BARRIER;
let submitted = 0;

function waitForGpu(): void {
  queue.Signal(fence, ++submitted);
  fence.SetEventOnCompletion(submitted, null);
}

const image = asset('image');
const width: number = image.width;
const pixels: Uint8Array = image.pixels;

// #region create
const format = DXGI_FORMAT_R8G8B8A8_TYPELESS;
const desc = CD3DX12_RESOURCE_DESC.Tex2D(format, width, image.height, 1, 1);
const texture = device.CreateCommittedResource(
  CD3DX12_HEAP_PROPERTIES(D3D12_HEAP_TYPE_DEFAULT),
  D3D12_HEAP_FLAG_NONE,
  desc,
  D3D12_RESOURCE_STATE_COPY_DEST,
);

const { Layouts, NumRows, RowSizeInBytes, TotalBytes } =
  device.GetCopyableFootprints(desc, 0, 1, 0);
const staging = device.CreateCommittedResource(
  CD3DX12_HEAP_PROPERTIES(D3D12_HEAP_TYPE_UPLOAD),
  D3D12_HEAP_FLAG_NONE,
  CD3DX12_RESOURCE_DESC.Buffer(TotalBytes),
  D3D12_RESOURCE_STATE_GENERIC_READ,
);
// #endregion

// #region fill
const [layout] = Layouts;
const [rowSize] = RowSizeInBytes;
const mapped = staging.Map(0, null);
for (let row = 0; row < NumRows[0]; row++) {
  const bytes = pixels.subarray(row * rowSize, (row + 1) * rowSize);
  mapped.write(layout.Offset + row * layout.Footprint.RowPitch, bytes);
}
staging.Unmap(0, null);
// #endregion

// #region copy
const source = CD3DX12_TEXTURE_COPY_LOCATION(staging, layout);
const destination = CD3DX12_TEXTURE_COPY_LOCATION(texture, 0);
list.CopyTextureRegion(destination, 0, 0, 0, source, null);
list.ResourceBarrier([
  Transition(
    texture,
    D3D12_RESOURCE_STATE_COPY_DEST,
    D3D12_RESOURCE_STATE_PIXEL_SHADER_RESOURCE,
  ),
]);
list.Close();
queue.ExecuteCommandLists([list]);
waitForGpu();
staging.Release();
// #endregion

const heap = device.CreateDescriptorHeap({
  Type: D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV,
  NumDescriptors: 1,
  Flags: D3D12_DESCRIPTOR_HEAP_FLAG_SHADER_VISIBLE,
});
// #region view
device.CreateShaderResourceView(
  texture,
  {
    Format: DXGI_FORMAT_R8G8B8A8_UNORM_SRGB,
    ViewDimension: D3D12_SRV_DIMENSION_TEXTURE2D,
    Shader4ComponentMapping: D3D12_DEFAULT_SHADER_4_COMPONENT_MAPPING,
    Texture2D: { MipLevels: 1 },
  },
  heap.GetCPUDescriptorHandleForHeapStart(),
);
// #endregion

// The rest draws the texture.
const TARGET_FORMAT = DXGI_FORMAT_R8G8B8A8_UNORM_SRGB;
const CLAMP = D3D12_TEXTURE_ADDRESS_MODE_CLAMP;
const description = CD3DX12_VERSIONED_ROOT_SIGNATURE_DESC(
  [
    CD3DX12_ROOT_PARAMETER1.InitAsConstants(4, 0),
    CD3DX12_ROOT_PARAMETER1.InitAsDescriptorTable(
      [CD3DX12_DESCRIPTOR_RANGE1(D3D12_DESCRIPTOR_RANGE_TYPE_SRV, 1, 0)],
      D3D12_SHADER_VISIBILITY_PIXEL,
    ),
  ],
  [CD3DX12_STATIC_SAMPLER_DESC(0, D3D12_FILTER_MIN_MAG_MIP_LINEAR, CLAMP, CLAMP)],
);
const blob = D3D12SerializeVersionedRootSignature(description);
const signature = device.CreateRootSignature(0, blob);
const pipeline = device.CreateGraphicsPipelineState({
  pRootSignature: signature,
  VS: D3DCompileFromFile('banner.hlsl', 'VSMain', 'vs_5_1'),
  PS: D3DCompileFromFile('banner.hlsl', 'PSMain', 'ps_5_1'),
  BlendState: CD3DX12_BLEND_DESC(D3D12_DEFAULT),
  RasterizerState: CD3DX12_RASTERIZER_DESC(D3D12_DEFAULT),
  SampleMask: 0xffffffff,
  PrimitiveTopologyType: D3D12_PRIMITIVE_TOPOLOGY_TYPE_TRIANGLE,
  NumRenderTargets: 1,
  RTVFormats: [TARGET_FORMAT],
  SampleDesc: { Count: 1 },
});

const [Width, Height] = input('size');
const swapChain = CreateDXGIFactory2().CreateSwapChainForHwnd(queue, {
  Width,
  Height,
  Format: DXGI_FORMAT_R8G8B8A8_UNORM,
  SampleDesc: { Count: 1 },
  BufferUsage: DXGI_USAGE_RENDER_TARGET_OUTPUT,
  BufferCount: 2,
  SwapEffect: DXGI_SWAP_EFFECT_FLIP_DISCARD,
});
const backBuffers = [swapChain.GetBuffer(0), swapChain.GetBuffer(1)];
const view = {
  Format: TARGET_FORMAT,
  ViewDimension: D3D12_RTV_DIMENSION_TEXTURE2D,
};
const target = device
  .CreateDescriptorHeap({ Type: D3D12_DESCRIPTOR_HEAP_TYPE_RTV, NumDescriptors: 1 })
  .GetCPUDescriptorHandleForHeapStart();
const PRESENT = D3D12_RESOURCE_STATE_PRESENT;
const RENDER_TARGET = D3D12_RESOURCE_STATE_RENDER_TARGET;

const zoom = 0.86 * Math.min(Width / width, Height / image.height);
const halfSize = [(zoom * width) / Width, (zoom * image.height) / Height];

while (running()) {
  const backBuffer = backBuffers[swapChain.GetCurrentBackBufferIndex()];
  device.CreateRenderTargetView(backBuffer, view, target);
  allocator.Reset();
  list.Reset(allocator, pipeline);
  list.ResourceBarrier([Transition(backBuffer, PRESENT, RENDER_TARGET)]);
  list.OMSetRenderTargets([target]);
  list.RSSetViewports([CD3DX12_VIEWPORT(0, 0, Width, Height)]);
  list.RSSetScissorRects([CD3DX12_RECT(0, 0, Width, Height)]);
  list.SetDescriptorHeaps([heap]);
  list.SetGraphicsRootSignature(signature);
  const time = performance.now() / 1000;
  list.SetGraphicsRoot32BitConstants(0, [...halfSize, time, input('sway', 0)]);
  list.SetGraphicsRootDescriptorTable(1, heap.GetGPUDescriptorHandleForHeapStart());
  list.IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_TRIANGLESTRIP);
  list.DrawInstanced(4, 1, 0, 0);
  list.ResourceBarrier([Transition(backBuffer, RENDER_TARGET, PRESENT)]);
  list.Close();
  queue.ExecuteCommandLists([list]);
  swapChain.Present(1, 0);
  waitForGpu();
}
