// #region description
const description = {
  Version: D3D_ROOT_SIGNATURE_VERSION_1_1,
  Desc_1_1: {
    pParameters: [
      {
        ParameterType: D3D12_ROOT_PARAMETER_TYPE_32BIT_CONSTANTS,
        Constants: { ShaderRegister: 1, Num32BitValues: 4 },
      },
      {
        ParameterType: D3D12_ROOT_PARAMETER_TYPE_CBV,
        Descriptor: { ShaderRegister: 0 },
      },
      {
        ParameterType: D3D12_ROOT_PARAMETER_TYPE_DESCRIPTOR_TABLE,
        DescriptorTable: {
          pDescriptorRanges: [
            {
              RangeType: D3D12_DESCRIPTOR_RANGE_TYPE_SRV,
              NumDescriptors: 1,
              BaseShaderRegister: 0,
            },
          ],
        },
        ShaderVisibility: D3D12_SHADER_VISIBILITY_PIXEL,
      },
    ],
    pStaticSamplers: [CD3DX12_STATIC_SAMPLER_DESC(0)],
  },
};
// #endregion

// #region serialise
const { HighestVersion } = device.CheckFeatureSupport(
  D3D12_FEATURE_ROOT_SIGNATURE,
  { HighestVersion: D3D_ROOT_SIGNATURE_VERSION_1_1 },
);
const blob = D3DX12SerializeVersionedRootSignature(description, HighestVersion);
const signature = device.CreateRootSignature(0, blob);
// #endregion

const skyShader = D3DCompileFromFile('sky.hlsl', 'VSSky', 'vs_5_1');
const skySignature = device.CreateRootSignature(0, skyShader);

const PLANETS = [
  { x: -1.6, y: -0.42, radius: 0.2, spin: 0.5 },
  { x: -0.98, y: 0.32, radius: 0.36, spin: 0.35 },
  { x: 0.36, y: -0.12, radius: 0.54, spin: 0.25 },
  { x: 1.55, y: -0.5, radius: 0.26, spin: -0.4 },
];

// Planet, in the order of its cbuffer.
function planetAt(index: number, time: number): number[] {
  const { x, y, radius, spin } = PLANETS[index];
  return [x, y + 0.04 * Math.sin(time * 0.6 + index * 2), radius, spin];
}

function record(time: number): void {
  // #region record
  list.SetDescriptorHeaps([heap]);
  list.SetGraphicsRootSignature(signature);
  list.SetPipelineState(planetPipeline);
  list.SetGraphicsRootConstantBufferView(1, frameAddress);
  for (let index = 0; index < PLANETS.length; index++) {
    list.SetGraphicsRoot32BitConstants(0, planetAt(index, time));
    list.SetGraphicsRootDescriptorTable(2, gpuStart + index * increment);
    list.DrawInstanced(4, 1, 0, 0);
  }
  // #endregion

  // #region sky
  list.SetGraphicsRootSignature(skySignature);
  list.SetPipelineState(skyPipeline);
  list.SetGraphicsRoot32BitConstants(0, [0.011, 0.012, 0.04, time]);
  list.DrawInstanced(4, 1, 0, 0);

  list.SetGraphicsRootSignature(signature);
  list.SetPipelineState(ringPipeline);
  list.SetGraphicsRoot32BitConstants(0, planetAt(2, time));
  list.SetGraphicsRootConstantBufferView(1, frameAddress);
  list.DrawInstanced(4, 1, 0, 0);
  // #endregion
}

// The rest sets the stage: pipelines, textures and the frame loop.
const SRGB = DXGI_FORMAT_R8G8B8A8_UNORM_SRGB;
const { Transition } = CD3DX12_RESOURCE_BARRIER;

function createPipeline(file: string, name: string, root: ID3D12RootSignature) {
  // The sky goes under what is already drawn, and everything else over it.
  const under = name === 'Sky';
  const BlendState = CD3DX12_BLEND_DESC(D3D12_DEFAULT);
  const [blend] = BlendState.RenderTarget;
  blend.BlendEnable = true;
  blend.SrcBlend = under ? D3D12_BLEND_INV_DEST_ALPHA : D3D12_BLEND_ONE;
  blend.DestBlend = under ? D3D12_BLEND_ONE : D3D12_BLEND_INV_SRC_ALPHA;
  blend.SrcBlendAlpha = blend.SrcBlend;
  blend.DestBlendAlpha = blend.DestBlend;
  return device.CreateGraphicsPipelineState({
    pRootSignature: root,
    VS: D3DCompileFromFile(file, `VS${name}`, 'vs_5_1'),
    PS: D3DCompileFromFile(file, `PS${name}`, 'ps_5_1'),
    BlendState,
    RasterizerState: CD3DX12_RASTERIZER_DESC(D3D12_DEFAULT),
    SampleMask: 0xffffffff,
    PrimitiveTopologyType: D3D12_PRIMITIVE_TOPOLOGY_TYPE_TRIANGLE,
    NumRenderTargets: 1,
    RTVFormats: [SRGB],
    SampleDesc: { Count: 1 },
  });
}

function create(name: string, heapType: number, desc: D3D12_RESOURCE_DESC) {
  const state =
    heapType === D3D12_HEAP_TYPE_UPLOAD
      ? D3D12_RESOURCE_STATE_GENERIC_READ
      : D3D12_RESOURCE_STATE_COPY_DEST;
  const memory = CD3DX12_HEAP_PROPERTIES(heapType);
  const resource = device.CreateCommittedResource(memory, 0, desc, state);
  resource.SetName(name);
  return resource;
}

function createUploadBuffer(name: string, size: number) {
  return create(name, D3D12_HEAP_TYPE_UPLOAD, CD3DX12_RESOURCE_DESC.Buffer(size));
}

const planetPipeline = createPipeline('planets.hlsl', 'Planet', signature);
const ringPipeline = createPipeline('planets.hlsl', 'Rings', signature);
const skyPipeline = createPipeline('sky.hlsl', 'Sky', skySignature);
planetPipeline.SetName('planetPipeline');
ringPipeline.SetName('ringPipeline');
skyPipeline.SetName('skyPipeline');

const constants = createUploadBuffer('constants', 2048);
const mapped = constants.Map(0, null);
const frameAddress = constants.GetGPUVirtualAddress();

const heap = device.CreateDescriptorHeap({
  Type: D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV,
  NumDescriptors: PLANETS.length,
  Flags: D3D12_DESCRIPTOR_HEAP_FLAG_SHADER_VISIBLE,
});
const cpuStart = heap.GetCPUDescriptorHandleForHeapStart();
const gpuStart = heap.GetGPUDescriptorHandleForHeapStart();
const increment = device.GetDescriptorHandleIncrementSize(
  D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV,
);

const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT);
const list = device.CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator);
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
let submitted = 0;

function waitForGpu(): void {
  queue.Signal(fence, ++submitted);
  fence.SetEventOnCompletion(submitted, null);
}

const maps = ['desert', 'ocean', 'giant', 'ice'].map((name, index) => {
  const { width, height, pixels } = asset(name);
  const desc = CD3DX12_RESOURCE_DESC.Tex2D(SRGB, width, height, 1, 1);
  const map = create(name, D3D12_HEAP_TYPE_DEFAULT, desc);
  const size = GetRequiredIntermediateSize(map, 0, 1);
  const staging = createUploadBuffer(`${name} staging`, size);
  UpdateSubresources(list, map, staging, 0, 0, [{ pData: pixels }]);
  const readable = D3D12_RESOURCE_STATE_PIXEL_SHADER_RESOURCE;
  list.ResourceBarrier([Transition(map, D3D12_RESOURCE_STATE_COPY_DEST, readable)]);
  device.CreateShaderResourceView(map, null, cpuStart + index * increment);
  return map;
});
list.Close();
queue.ExecuteCommandLists([list]);
waitForGpu();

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

while (running()) {
  const time = performance.now() / 1000;
  const toSun = XMVector3Normalize([-0.7, 0.5, input('sun', 0.5)]);
  mapped.write(0, [height / width, 1, time, 0, ...toSun]);

  const backBuffer = backBuffers[swapChain.GetCurrentBackBufferIndex()];
  device.CreateRenderTargetView(backBuffer, targetView, target);
  allocator.Reset();
  list.Reset(allocator, null);
  list.ResourceBarrier([Transition(backBuffer, PRESENT, RENDER_TARGET)]);
  list.OMSetRenderTargets([target]);
  list.ClearRenderTargetView(target, [0, 0, 0, 0]);
  list.RSSetViewports([CD3DX12_VIEWPORT(0, 0, width, height)]);
  list.RSSetScissorRects([CD3DX12_RECT(0, 0, width, height)]);
  list.IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_TRIANGLESTRIP);
  record(time);
  list.ResourceBarrier([Transition(backBuffer, RENDER_TARGET, PRESENT)]);
  list.Close();
  queue.ExecuteCommandLists([list]);
  swapChain.Present(1, 0);
  waitForGpu();
}
