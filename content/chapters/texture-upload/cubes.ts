const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT);
const list = device.CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator);
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
const { Transition } = CD3DX12_RESOURCE_BARRIER;
const SRGB = DXGI_FORMAT_R8G8B8A8_UNORM_SRGB;
const COPY_DEST = D3D12_RESOURCE_STATE_COPY_DEST;
const READABLE = D3D12_RESOURCE_STATE_PIXEL_SHADER_RESOURCE;

function createUploadBuffer(name: string, size: number): ID3D12Resource {
  const buffer = device.CreateCommittedResource(
    CD3DX12_HEAP_PROPERTIES(D3D12_HEAP_TYPE_UPLOAD),
    D3D12_HEAP_FLAG_NONE,
    CD3DX12_RESOURCE_DESC.Buffer(size),
    D3D12_RESOURCE_STATE_GENERIC_READ,
  );
  buffer.SetName(name);
  return buffer;
}

function upload(list: ID3D12GraphicsCommandList, name: string, state: number) {
  const { width, height, mips, pixels } = asset(name);
  const desc = CD3DX12_RESOURCE_DESC.Tex2D(SRGB, width, height, 1, mips);
  const memory = CD3DX12_HEAP_PROPERTIES(D3D12_HEAP_TYPE_DEFAULT);
  const texture = device.CreateCommittedResource(memory, 0, desc, state);
  texture.SetName(name);

  // #region mips
  const { Layouts, NumRows, RowSizeInBytes, TotalBytes } =
    device.GetCopyableFootprints(desc, 0, mips, 0);
  const staging = createUploadBuffer(`${name} staging`, TotalBytes);
  const mapped = staging.Map(0, null);
  let read = 0;
  for (let mip = 0; mip < mips; mip++) {
    const { Offset, Footprint } = Layouts[mip];
    for (let row = 0; row < NumRows[mip]; row++) {
      const bytes = pixels.subarray(read, (read += RowSizeInBytes[mip]));
      mapped.write(Offset + row * Footprint.RowPitch, bytes);
    }
    const source = CD3DX12_TEXTURE_COPY_LOCATION(staging, Layouts[mip]);
    const destination = CD3DX12_TEXTURE_COPY_LOCATION(texture, mip);
    list.CopyTextureRegion(destination, 0, 0, 0, source, null);
  }
  // #endregion
  return { texture, staging };
}

const NAMES = ['star', 'flower', 'diamonds', 'rings'];

const tiles = NAMES.map((name) => upload(list, name, COPY_DEST));
list.ResourceBarrier(
  tiles.map(({ texture }) => Transition(texture, COPY_DEST, READABLE)),
);

// The rest draws a cube with each.
const heap = device.CreateDescriptorHeap({
  Type: D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV,
  NumDescriptors: tiles.length,
  Flags: D3D12_DESCRIPTOR_HEAP_FLAG_SHADER_VISIBLE,
});
const increment = device.GetDescriptorHandleIncrementSize(heap.GetDesc().Type);
tiles.forEach(({ texture }, index) => {
  const slot = heap.GetCPUDescriptorHandleForHeapStart() + index * increment;
  device.CreateShaderResourceView(texture, null, slot);
});

const { vertices, stride, indices } = asset('cube');
const mesh = createUploadBuffer('cube', vertices.byteLength + indices.byteLength);
const meshBytes = mesh.Map(0, null);
meshBytes.write(0, vertices);
meshBytes.write(vertices.byteLength, indices);
const vertexView = {
  BufferLocation: mesh.GetGPUVirtualAddress(),
  SizeInBytes: vertices.byteLength,
  StrideInBytes: stride,
};
const indexView = {
  BufferLocation: mesh.GetGPUVirtualAddress() + vertices.byteLength,
  SizeInBytes: indices.byteLength,
  Format: DXGI_FORMAT_R16_UINT,
};

const description = CD3DX12_VERSIONED_ROOT_SIGNATURE_DESC(
  [
    CD3DX12_ROOT_PARAMETER1.InitAsConstants(32, 0),
    CD3DX12_ROOT_PARAMETER1.InitAsDescriptorTable(
      [CD3DX12_DESCRIPTOR_RANGE1(D3D12_DESCRIPTOR_RANGE_TYPE_SRV, 1, 0)],
      D3D12_SHADER_VISIBILITY_PIXEL,
    ),
  ],
  [CD3DX12_STATIC_SAMPLER_DESC(0, D3D12_FILTER_MIN_MAG_MIP_LINEAR)],
  D3D12_ROOT_SIGNATURE_FLAG_ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT,
);
const blob = D3D12SerializeVersionedRootSignature(description);
const signature = device.CreateRootSignature(0, blob);
const element = (SemanticName: string, Format: number) => ({
  SemanticName,
  Format,
  AlignedByteOffset: D3D12_APPEND_ALIGNED_ELEMENT,
});
const pipeline = device.CreateGraphicsPipelineState({
  pRootSignature: signature,
  VS: D3DCompileFromFile('cubes.hlsl', 'VSMain', 'vs_5_1'),
  PS: D3DCompileFromFile('cubes.hlsl', 'PSMain', 'ps_5_1'),
  InputLayout: {
    pInputElementDescs: [
      element('POSITION', DXGI_FORMAT_R32G32B32_FLOAT),
      element('NORMAL', DXGI_FORMAT_R32G32B32_FLOAT),
      element('TEXCOORD', DXGI_FORMAT_R32G32_FLOAT),
    ],
  },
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
const targetView = { Format: SRGB, ViewDimension: D3D12_RTV_DIMENSION_TEXTURE2D };
const target = device
  .CreateDescriptorHeap({ Type: D3D12_DESCRIPTOR_HEAP_TYPE_RTV, NumDescriptors: 1 })
  .GetCPUDescriptorHandleForHeapStart();
const PRESENT = D3D12_RESOURCE_STATE_PRESENT;
const RENDER_TARGET = D3D12_RESOURCE_STATE_RENDER_TARGET;
const viewProjection = XMMatrixMultiply(
  XMMatrixLookAtLH([0, 0, -20], [0, 0, 0], [0, 1, 0]),
  XMMatrixPerspectiveFovLH(0.25, width / height, 1, 50),
);

for (let frame = 1; running(); frame++) {
  const backBuffer = backBuffers[swapChain.GetCurrentBackBufferIndex()];
  device.CreateRenderTargetView(backBuffer, targetView, target);
  list.ResourceBarrier([Transition(backBuffer, PRESENT, RENDER_TARGET)]);
  list.OMSetRenderTargets([target]);
  list.ClearRenderTargetView(target, [0.012, 0.014, 0.026, 1]);
  list.RSSetViewports([CD3DX12_VIEWPORT(0, 0, width, height)]);
  list.RSSetScissorRects([CD3DX12_RECT(0, 0, width, height)]);
  list.SetDescriptorHeaps([heap]);
  list.SetGraphicsRootSignature(signature);
  list.SetPipelineState(pipeline);
  list.IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_TRIANGLELIST);
  list.IASetVertexBuffers(0, [vertexView]);
  list.IASetIndexBuffer(indexView);
  list.SetGraphicsRoot32BitConstants(0, viewProjection, 16);
  for (let index = 0; index < tiles.length; index++) {
    const turn = XMMatrixRotationY(frame / 150 + 0.6 + index * 0.2);
    const tilted = XMMatrixMultiply(turn, XMMatrixRotationX(-0.55));
    const place = XMMatrixTranslation((index - 1.5) * 3.3, 0, 0);
    list.SetGraphicsRoot32BitConstants(0, XMMatrixMultiply(tilted, place), 0);
    const slot = heap.GetGPUDescriptorHandleForHeapStart() + index * increment;
    list.SetGraphicsRootDescriptorTable(1, slot);
    list.DrawIndexedInstanced(indices.length, 1, 0, 0, 0);
  }
  list.ResourceBarrier([Transition(backBuffer, RENDER_TARGET, PRESENT)]);
  list.Close();
  queue.ExecuteCommandLists([list]);
  swapChain.Present(1, 0);
  queue.Signal(fence, frame);
  fence.SetEventOnCompletion(frame, null);
  if (frame === 1) for (const { staging } of tiles) staging.Release();
  allocator.Reset();
  list.Reset(allocator, null);
}
