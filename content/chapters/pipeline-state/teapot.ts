// Textured, lit meshes from nothing but Direct3D 12 and DirectXMath.
const SRGB = DXGI_FORMAT_R8G8B8A8_UNORM_SRGB;
const SAMPLES = 4;
const signature = createSignature();

// #region layout
const FLOAT3 = DXGI_FORMAT_R32G32B32_FLOAT;
const FLOAT2 = DXGI_FORMAT_R32G32_FLOAT;
const elements = [
  { SemanticName: 'POSITION', Format: FLOAT3, AlignedByteOffset: 0 },
  { SemanticName: 'NORMAL', Format: FLOAT3, AlignedByteOffset: 12 },
  { SemanticName: 'TEXCOORD', Format: FLOAT2, AlignedByteOffset: 24 },
];
// #endregion

// #region over
const over = {
  BlendEnable: true,
  SrcBlend: D3D12_BLEND_SRC_ALPHA,
  DestBlend: D3D12_BLEND_INV_SRC_ALPHA,
  BlendOp: D3D12_BLEND_OP_ADD,
  SrcBlendAlpha: D3D12_BLEND_ZERO,
  DestBlendAlpha: D3D12_BLEND_ONE,
  BlendOpAlpha: D3D12_BLEND_OP_ADD,
  RenderTargetWriteMask: D3D12_COLOR_WRITE_ENABLE_ALL,
};
// #endregion

// #region solid
const solid = {
  pRootSignature: signature,
  VS: D3DCompileFromFile('teapot.hlsl', 'VSMain', 'vs_5_1'),
  PS: D3DCompileFromFile('teapot.hlsl', 'PSMain', 'ps_5_1'),
  InputLayout: { pInputElementDescs: elements },
  PrimitiveTopologyType: D3D12_PRIMITIVE_TOPOLOGY_TYPE_TRIANGLE,
  RasterizerState: {
    FillMode: D3D12_FILL_MODE_SOLID,
    CullMode: D3D12_CULL_MODE_BACK,
    FrontCounterClockwise: false,
    DepthClipEnable: true,
  },
  DepthStencilState: {
    DepthEnable: true,
    DepthFunc: D3D12_COMPARISON_FUNC_LESS,
    DepthWriteMask: D3D12_DEPTH_WRITE_MASK_ALL,
  },
  BlendState: {
    RenderTarget: [{ RenderTargetWriteMask: D3D12_COLOR_WRITE_ENABLE_ALL }],
  },
  NumRenderTargets: 1,
  RTVFormats: [SRGB],
  DSVFormat: DXGI_FORMAT_D32_FLOAT,
  SampleDesc: { Count: SAMPLES },
  SampleMask: 0xffffffff,
};
const solidPipeline = device.CreateGraphicsPipelineState(solid);
// #endregion

// #region bubble
const bubblePipeline = device.CreateGraphicsPipelineState({
  ...solid,
  PS: D3DCompileFromFile('teapot.hlsl', 'PSBubble', 'ps_5_1'),
  BlendState: { RenderTarget: [over] },
  DepthStencilState: {
    ...solid.DepthStencilState,
    DepthWriteMask: D3D12_DEPTH_WRITE_MASK_ZERO,
  },
});
// #endregion

// #region constants
const SLICE = 256;
let used = 0;

// Writes values to the next free slice of upload memory, and returns its address.
function pushConstants(values: number[]): number {
  const offset = used;
  used += SLICE;
  constantBytes.write(offset, values);
  return constants.GetGPUVirtualAddress() + offset;
}

function setFrame() {
  const eye = input('eye', [0.6, 2.4, -4.4]);
  const view = XMMatrixLookAtLH(eye, input('target', [0, 0.5, 0]), [0, 1, 0]);
  const projection = XMMatrixPerspectiveFovLH(0.62, width / height, 0.1, 50);
  const viewProjection = XMMatrixMultiply(view, projection);
  const toLight = XMVector3Normalize([-0.6, 0.75, -0.5]);
  const lightColour = [1, 0.9, 0.76];
  const ambient = 0.2;
  const address = pushConstants([
    ...XMMatrixTranspose(viewProjection),
    ...[...eye, 0],
    ...[...lightColour, 0],
    ...[...toLight, ambient],
  ]);
  list.SetGraphicsRootConstantBufferView(0, address);
}

function draw(
  mesh: ReturnType<typeof uploadMesh>,
  world: XMMATRIX,
  repeat = [1, 1],
) {
  const address = pushConstants([...XMMatrixTranspose(world), ...repeat]);
  list.SetGraphicsRootConstantBufferView(1, address);
  list.IASetVertexBuffers(0, [mesh.vertexView]);
  list.IASetIndexBuffer(mesh.indexView);
  list.DrawIndexedInstanced(mesh.indexCount, 1, 0, 0, 0);
}
// #endregion

function drawSolids(time: number) {
  list.SetPipelineState(solidPipeline);
  list.SetGraphicsRootDescriptorTable(2, stars.table);
  const turned = XMMatrixRotationY(0.4 + 0.6 * Math.sin(time * 0.5));
  draw(teapot, turned, [2, 1]);
  list.SetGraphicsRootDescriptorTable(2, flowers.table);
  const flat = XMMatrixScaling(1.75, 0.03, 1.17);
  draw(cube, XMMatrixMultiply(flat, XMMatrixTranslation(0, -0.03, 0)), [6, 4]);
}

function drawBubbles(time: number) {
  list.SetPipelineState(bubblePipeline);
  // From the farthest to the nearest, as seen from the front.
  for (let bubble = 0; bubble < 4; bubble++) {
    const radius = [0.2, 0.3, 0.17, 0.38][bubble];
    const x =
      [-1.9, 1.75, 1.3, -0.55][bubble] + 0.15 * Math.sin(time * 0.6 + bubble);
    const y =
      [1.35, 1.35, 0.6, 1.15][bubble] + 0.12 * Math.sin(time * 0.9 + 2 * bubble);
    const size = XMMatrixScaling(radius, radius, radius);
    const place = XMMatrixTranslation(x, y, 0.9 - 0.8 * bubble);
    draw(sphere, XMMatrixMultiply(size, place));
  }
}

// #region record
function record(time: number) {
  list.ClearRenderTargetView(colourView, BACKGROUND);
  list.ClearDepthStencilView(depthView, D3D12_CLEAR_FLAG_DEPTH, 1, 0);
  list.OMSetRenderTargets([colourView], false, depthView);
  list.RSSetViewports([{ Width: width, Height: height, MaxDepth: 1 }]);
  list.RSSetScissorRects([{ right: width, bottom: height }]);
  list.IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_TRIANGLELIST);
  list.SetDescriptorHeaps([heap]);
  list.SetGraphicsRootSignature(signature);
  setFrame();
  drawSolids(time);
  drawBubbles(time);
}
// #endregion

// The rest is from earlier chapters, with every struct written out.
function createSignature() {
  const WRAP = D3D12_TEXTURE_ADDRESS_MODE_WRAP;
  const CBV = D3D12_ROOT_PARAMETER_TYPE_CBV;
  const range = { RangeType: D3D12_DESCRIPTOR_RANGE_TYPE_SRV, NumDescriptors: 1 };
  const blob = D3D12SerializeVersionedRootSignature({
    Version: D3D_ROOT_SIGNATURE_VERSION_1_1,
    Desc_1_1: {
      pParameters: [
        { ParameterType: CBV, Descriptor: { ShaderRegister: 0 } },
        { ParameterType: CBV, Descriptor: { ShaderRegister: 1 } },
        {
          ParameterType: D3D12_ROOT_PARAMETER_TYPE_DESCRIPTOR_TABLE,
          DescriptorTable: { pDescriptorRanges: [range] },
          ShaderVisibility: D3D12_SHADER_VISIBILITY_PIXEL,
        },
      ],
      pStaticSamplers: [
        {
          Filter: D3D12_FILTER_ANISOTROPIC,
          MaxAnisotropy: 4,
          AddressU: WRAP,
          AddressV: WRAP,
          AddressW: WRAP,
          MaxLOD: D3D12_FLOAT32_MAX,
        },
      ],
      Flags: D3D12_ROOT_SIGNATURE_FLAG_ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT,
    },
  });
  return device.CreateRootSignature(0, blob);
}

const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const queue = device.CreateCommandQueue({ Type: DIRECT });
const allocator = device.CreateCommandAllocator(DIRECT);
const list = device.CreateCommandList(0, DIRECT, allocator);
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);

function transition(
  pResource: ID3D12Resource,
  StateBefore: number,
  StateAfter: number,
) {
  const Subresource = D3D12_RESOURCE_BARRIER_ALL_SUBRESOURCES;
  return { Transition: { pResource, Subresource, StateBefore, StateAfter } };
}

function createBuffer(name: string, Width: number) {
  const buffer = device.CreateCommittedResource(
    { Type: D3D12_HEAP_TYPE_UPLOAD },
    D3D12_HEAP_FLAG_NONE,
    {
      Dimension: D3D12_RESOURCE_DIMENSION_BUFFER,
      Width,
      Height: 1,
      DepthOrArraySize: 1,
      MipLevels: 1,
      SampleDesc: { Count: 1 },
      Layout: D3D12_TEXTURE_LAYOUT_ROW_MAJOR,
    },
    D3D12_RESOURCE_STATE_GENERIC_READ,
  );
  buffer.SetName(name);
  return buffer;
}

function createTexture(name: string, desc: D3D12_RESOURCE_DESC, state: number) {
  const Dimension = D3D12_RESOURCE_DIMENSION_TEXTURE2D;
  const texture = device.CreateCommittedResource(
    { Type: D3D12_HEAP_TYPE_DEFAULT },
    D3D12_HEAP_FLAG_NONE,
    {
      Dimension,
      DepthOrArraySize: 1,
      MipLevels: 1,
      SampleDesc: { Count: 1 },
      ...desc,
    },
    state,
  );
  texture.SetName(name);
  return texture;
}

function uploadMesh(name: string) {
  const { vertices, indices } = asset(name);
  const buffer = createBuffer(name, vertices.byteLength + indices.byteLength);
  const mapped = buffer.Map(0, null);
  mapped.write(0, vertices);
  mapped.write(vertices.byteLength, indices);
  const vertexView = {
    BufferLocation: buffer.GetGPUVirtualAddress(),
    SizeInBytes: vertices.byteLength,
    StrideInBytes: 32,
  };
  const indexView = {
    BufferLocation: buffer.GetGPUVirtualAddress() + vertices.byteLength,
    SizeInBytes: indices.byteLength,
    Format: DXGI_FORMAT_R16_UINT,
  };
  return { vertexView, indexView, indexCount: indices.length };
}

const VIEWS = D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV;
const heap = device.CreateDescriptorHeap({
  Type: VIEWS,
  NumDescriptors: 2,
  Flags: D3D12_DESCRIPTOR_HEAP_FLAG_SHADER_VISIBLE,
});

function uploadImage(name: string, slot: number) {
  const { width, height, mips, pixels } = asset(name);
  const COPY_DEST = D3D12_RESOURCE_STATE_COPY_DEST;
  const desc = { Format: SRGB, Width: width, Height: height, MipLevels: mips };
  const texture = createTexture(name, desc, COPY_DEST);
  const { Layouts, NumRows, RowSizeInBytes, TotalBytes } =
    device.GetCopyableFootprints(texture.GetDesc(), 0, mips, 0);
  const staging = createBuffer(`${name} staging`, TotalBytes);
  const mapped = staging.Map(0, null);
  let read = 0;
  Layouts.forEach((PlacedFootprint, mip) => {
    const { Offset, Footprint } = PlacedFootprint;
    for (let row = 0; row < NumRows[mip]; row++) {
      const bytes = pixels.subarray(read, (read += RowSizeInBytes[mip]));
      mapped.write(Offset + row * Footprint.RowPitch, bytes);
    }
    const Type = D3D12_TEXTURE_COPY_TYPE_PLACED_FOOTPRINT;
    const source = { pResource: staging, Type, PlacedFootprint };
    list.CopyTextureRegion(
      { pResource: texture, SubresourceIndex: mip },
      0,
      0,
      0,
      source,
    );
  });
  const READABLE = D3D12_RESOURCE_STATE_PIXEL_SHADER_RESOURCE;
  list.ResourceBarrier([transition(texture, COPY_DEST, READABLE)]);

  const offset = slot * device.GetDescriptorHandleIncrementSize(VIEWS);
  const handle = heap.GetCPUDescriptorHandleForHeapStart() + offset;
  device.CreateShaderResourceView(texture, null, handle);
  return {
    texture,
    staging,
    table: heap.GetGPUDescriptorHandleForHeapStart() + offset,
  };
}

const [teapot, cube, sphere] = ['teapot', 'cube', 'sphere'].map(uploadMesh);
const [stars, flowers] = ['stars', 'flowers'].map(uploadImage);
const constants = createBuffer('constants', 16 * SLICE);
const constantBytes = constants.Map(0, null);

const PRESENT = D3D12_RESOURCE_STATE_PRESENT;
const RENDER_TARGET = D3D12_RESOURCE_STATE_RENDER_TARGET;
const RESOLVE_SOURCE = D3D12_RESOURCE_STATE_RESOLVE_SOURCE;
const RESOLVE_DEST = D3D12_RESOURCE_STATE_RESOLVE_DEST;
const BACKGROUND = [0.014, 0.017, 0.032, 1];
const UNORM = DXGI_FORMAT_R8G8B8A8_UNORM;
const [width, height] = input('size');
const slotOf = (Type: number) =>
  device
    .CreateDescriptorHeap({ Type, NumDescriptors: 1 })
    .GetCPUDescriptorHandleForHeapStart();

const multisampled = {
  Width: width,
  Height: height,
  SampleDesc: { Count: SAMPLES },
};
const colour = createTexture(
  'colour',
  {
    ...multisampled,
    Format: DXGI_FORMAT_R8G8B8A8_TYPELESS,
    Flags: D3D12_RESOURCE_FLAG_ALLOW_RENDER_TARGET,
  },
  RENDER_TARGET,
);
const colourView = slotOf(D3D12_DESCRIPTOR_HEAP_TYPE_RTV);
const viewDesc = { Format: SRGB, ViewDimension: D3D12_RTV_DIMENSION_TEXTURE2DMS };
device.CreateRenderTargetView(colour, viewDesc, colourView);

const depth = createTexture(
  'depth',
  {
    ...multisampled,
    Format: DXGI_FORMAT_D32_FLOAT,
    Flags: D3D12_RESOURCE_FLAG_ALLOW_DEPTH_STENCIL,
  },
  D3D12_RESOURCE_STATE_DEPTH_WRITE,
);
const depthView = slotOf(D3D12_DESCRIPTOR_HEAP_TYPE_DSV);
device.CreateDepthStencilView(depth, null, depthView);

const swapChain = CreateDXGIFactory2().CreateSwapChainForHwnd(queue, {
  Width: width,
  Height: height,
  Format: UNORM,
  SampleDesc: { Count: 1 },
  BufferUsage: DXGI_USAGE_RENDER_TARGET_OUTPUT,
  BufferCount: 2,
  SwapEffect: DXGI_SWAP_EFFECT_FLIP_DISCARD,
});
const backBuffers = [swapChain.GetBuffer(0), swapChain.GetBuffer(1)];

function renderFrame(frame: number) {
  used = 0;
  record(input('time', frame / 60));
  // #region resolve
  const backBuffer = backBuffers[swapChain.GetCurrentBackBufferIndex()];
  list.ResourceBarrier([
    transition(colour, RENDER_TARGET, RESOLVE_SOURCE),
    transition(backBuffer, PRESENT, RESOLVE_DEST),
  ]);
  list.ResolveSubresource(backBuffer, 0, colour, 0, UNORM);
  list.ResourceBarrier([
    transition(colour, RESOLVE_SOURCE, RENDER_TARGET),
    transition(backBuffer, RESOLVE_DEST, PRESENT),
  ]);
  // #endregion
  list.Close();
  queue.ExecuteCommandLists([list]);
  swapChain.Present(1, 0);
  queue.Signal(fence, frame);
  fence.SetEventOnCompletion(frame, null);
  if (frame === 1) for (const { staging } of [stars, flowers]) staging.Release();
  allocator.Reset();
  list.Reset(allocator, null);
}

for (let frame = 1; running(); frame++) renderFrame(frame);
