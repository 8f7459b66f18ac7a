const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const SRGB = DXGI_FORMAT_R8G8B8A8_UNORM_SRGB;
const PRESENT = D3D12_RESOURCE_STATE_PRESENT;
const RENDER_TARGET = D3D12_RESOURCE_STATE_RENDER_TARGET;
const COPY_DEST = D3D12_RESOURCE_STATE_COPY_DEST;
const READABLE = D3D12_RESOURCE_STATE_PIXEL_SHADER_RESOURCE;
const { Transition } = CD3DX12_RESOURCE_BARRIER;
const BALLS = 8;
const FRAMES = 3;

const queue = device.CreateCommandQueue({ Type: DIRECT });
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
const [width, height] = input('size');
const swapChain = CreateDXGIFactory2().CreateSwapChainForHwnd(queue, {
  Width: width,
  Height: height,
  Format: DXGI_FORMAT_R8G8B8A8_UNORM,
  SampleDesc: { Count: 1 },
  BufferUsage: DXGI_USAGE_RENDER_TARGET_OUTPUT,
  BufferCount: FRAMES,
  SwapEffect: DXGI_SWAP_EFFECT_FLIP_DISCARD,
});
const backBuffers = [0, 1, 2].map((index) => swapChain.GetBuffer(index));
const targets = device.CreateDescriptorHeap({
  Type: D3D12_DESCRIPTOR_HEAP_TYPE_RTV,
  NumDescriptors: 1,
});
const target = targets.GetCPUDescriptorHandleForHeapStart();

const description = CD3DX12_VERSIONED_ROOT_SIGNATURE_DESC(
  [
    CD3DX12_ROOT_PARAMETER1.InitAsConstants(2, 0),
    CD3DX12_ROOT_PARAMETER1.InitAsDescriptorTable(
      [CD3DX12_DESCRIPTOR_RANGE1(D3D12_DESCRIPTOR_RANGE_TYPE_SRV, 1, 0)],
      D3D12_SHADER_VISIBILITY_PIXEL,
    ),
  ],
  [CD3DX12_STATIC_SAMPLER_DESC(0, D3D12_FILTER_MIN_MAG_MIP_LINEAR)],
);
const blob = D3D12SerializeVersionedRootSignature(description);
const signature = device.CreateRootSignature(0, blob);
const over = CD3DX12_BLEND_DESC(D3D12_DEFAULT);
over.RenderTarget[0].BlendEnable = true;
over.RenderTarget[0].DestBlend = D3D12_BLEND_INV_SRC_ALPHA;
const [tablePipeline, ballPipeline] = ['Table', 'Ball'].map((name) =>
  device.CreateGraphicsPipelineState({
    pRootSignature: signature,
    VS: D3DCompileFromFile('balls.hlsl', `VS${name}`, 'vs_5_1'),
    PS: D3DCompileFromFile('balls.hlsl', `PS${name}`, 'ps_5_1'),
    BlendState: over,
    RasterizerState: CD3DX12_RASTERIZER_DESC(D3D12_DEFAULT),
    SampleMask: 0xffffffff,
    PrimitiveTopologyType: D3D12_PRIMITIVE_TOPOLOGY_TYPE_TRIANGLE,
    NumRenderTargets: 1,
    RTVFormats: [SRGB],
    SampleDesc: { Count: 1 },
  }),
);

// A list, with an allocator for each frame in flight.
function createRecorder(name: string) {
  const list = device.CreateCommandList1(0, DIRECT);
  list.SetName(name);
  const allocators = backBuffers.map(() => device.CreateCommandAllocator(DIRECT));
  return { list, allocators };
}

// Upload a texture for each ball, and wait for the copies.
const setUp = device.CreateCommandAllocator(DIRECT);
const uploads = device.CreateCommandList(0, DIRECT, setUp);
const { side, pixels } = asset('balls');
const bytes = side * side * 4;
const uploadBuffer = device.CreateCommittedResource(
  CD3DX12_HEAP_PROPERTIES(D3D12_HEAP_TYPE_UPLOAD),
  D3D12_HEAP_FLAG_NONE,
  CD3DX12_RESOURCE_DESC.Buffer(BALLS * bytes),
  D3D12_RESOURCE_STATE_GENERIC_READ,
);
const textures = Array.from({ length: BALLS }, (_, ball) => {
  const texture = device.CreateCommittedResource(
    CD3DX12_HEAP_PROPERTIES(D3D12_HEAP_TYPE_DEFAULT),
    D3D12_HEAP_FLAG_NONE,
    CD3DX12_RESOURCE_DESC.Tex2D(SRGB, side, side, 1, 1),
    COPY_DEST,
  );
  texture.SetName(`#${ball + 1}`);
  const pData = pixels.subarray(ball * bytes, (ball + 1) * bytes);
  UpdateSubresources(uploads, texture, uploadBuffer, ball * bytes, 0, [{ pData }]);
  uploads.ResourceBarrier([Transition(texture, COPY_DEST, READABLE)]);
  return texture;
});
uploads.Close();
queue.ExecuteCommandLists([uploads]);
const uploaded = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
queue.Signal(uploaded, 1);
uploaded.SetEventOnCompletion(1, null);
uploadBuffer.Release();

// #region heap
const VIEWS = D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV;
const heap = device.CreateDescriptorHeap({
  Type: VIEWS,
  NumDescriptors: 12,
  Flags: D3D12_DESCRIPTOR_HEAP_FLAG_SHADER_VISIBLE,
});
const increment = device.GetDescriptorHandleIncrementSize(VIEWS);
const cpuStart = heap.GetCPUDescriptorHandleForHeapStart();
const gpuStart = heap.GetGPUDescriptorHandleForHeapStart();
textures.forEach((texture, ball) => {
  const handle = cpuStart + ball * increment;
  device.CreateShaderResourceView(texture, null, handle);
});
// #endregion

// #region draw
function drawBall(list: ID3D12GraphicsCommandList, ball: number, frame: number) {
  list.SetGraphicsRoot32BitConstants(0, [ball, frame / 60], 0);
  list.SetGraphicsRootDescriptorTable(1, gpuStart + ball * increment);
  list.DrawInstanced(4, 1, 0, 0);
}
// #endregion

function begin(recorder: ReturnType<typeof createRecorder>, frame: number) {
  const { list, allocators } = recorder;
  allocators[frame % FRAMES].Reset();
  list.Reset(allocators[frame % FRAMES], ballPipeline);
  list.SetDescriptorHeaps([heap]);
  list.SetGraphicsRootSignature(signature);
  list.OMSetRenderTargets([target]);
  list.RSSetViewports([CD3DX12_VIEWPORT(0, 0, width, height)]);
  list.RSSetScissorRects([CD3DX12_RECT(0, 0, width, height)]);
  list.IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_TRIANGLESTRIP);
  return list;
}

function recordBalls(frame: number): ID3D12GraphicsCommandList[] {
  const list = begin(middle, frame);
  for (let ball = 0; ball < BALLS; ball++) drawBall(list, ball, frame);
  list.Close();
  return [list];
}

const middle = createRecorder('balls');
const [first, last] = ['opening', 'closing'].map(createRecorder);
for (let frame = 1; running(); frame++) {
  if (frame > FRAMES) fence.SetEventOnCompletion(frame - FRAMES, null);
  const backBuffer = backBuffers[swapChain.GetCurrentBackBufferIndex()];
  const view = { Format: SRGB, ViewDimension: D3D12_RTV_DIMENSION_TEXTURE2D };
  device.CreateRenderTargetView(backBuffer, view, target);

  const opening = begin(first, frame);
  opening.ResourceBarrier([Transition(backBuffer, PRESENT, RENDER_TARGET)]);
  opening.SetPipelineState(tablePipeline);
  opening.DrawInstanced(4, 1, 0, 0);
  opening.Close();
  const closing = begin(last, frame);
  closing.ResourceBarrier([Transition(backBuffer, RENDER_TARGET, PRESENT)]);
  closing.Close();

  queue.ExecuteCommandLists([opening, ...recordBalls(frame), closing]);
  swapChain.Present(1, 0);
  queue.Signal(fence, frame);
}
