const FRAMES = 2;
const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const SRGB = DXGI_FORMAT_R8G8B8A8_UNORM_SRGB;
const PRESENT = D3D12_RESOURCE_STATE_PRESENT;
const RENDER_TARGET = D3D12_RESOURCE_STATE_RENDER_TARGET;
const { Transition } = CD3DX12_RESOURCE_BARRIER;

const queue = device.CreateCommandQueue({ Type: DIRECT });
const list = device.CreateCommandList1(0, DIRECT);
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
let signalled = 0;

const swapChain = CreateDXGIFactory2().CreateSwapChainForHwnd(queue, {
  Width: input('size')[0],
  Height: input('size')[1],
  Format: DXGI_FORMAT_R8G8B8A8_UNORM,
  SampleDesc: { Count: 1 },
  BufferUsage: DXGI_USAGE_RENDER_TARGET_OUTPUT,
  BufferCount: FRAMES,
  SwapEffect: DXGI_SWAP_EFFECT_FLIP_DISCARD,
});
const backBuffers = [swapChain.GetBuffer(0), swapChain.GetBuffer(1)];
const target = device
  .CreateDescriptorHeap({ Type: D3D12_DESCRIPTOR_HEAP_TYPE_RTV, NumDescriptors: 1 })
  .GetCPUDescriptorHandleForHeapStart();

function uploadBuffer(size: number): ID3D12Resource {
  return device.CreateCommittedResource(
    CD3DX12_HEAP_PROPERTIES(D3D12_HEAP_TYPE_UPLOAD),
    D3D12_HEAP_FLAG_NONE,
    CD3DX12_RESOURCE_DESC.Buffer(size),
    D3D12_RESOURCE_STATE_GENERIC_READ,
  );
}

// Each frame in flight has an allocator and 256 bytes of constants of its own.
const allocators = backBuffers.map(() => device.CreateCommandAllocator(DIRECT));
const fenceValues = backBuffers.map(() => 0);
const constants = uploadBuffer(FRAMES * 256);
const mapped = constants.Map(0, null);

// The mesh is small, so it can stay in the upload heap.
const ball = asset('ball');
function share(data: ArrayBufferView): D3D12_VERTEX_BUFFER_VIEW {
  const mesh = uploadBuffer(data.byteLength);
  mesh.Map(0, null).write(0, data);
  return {
    BufferLocation: mesh.GetGPUVirtualAddress(),
    SizeInBytes: data.byteLength,
  };
}
const vertices = { ...share(ball.vertices0), StrideInBytes: 32 };
const indices = { ...share(ball.indices0), Format: DXGI_FORMAT_R32_UINT };

const layout = CD3DX12_VERSIONED_ROOT_SIGNATURE_DESC(
  [CD3DX12_ROOT_PARAMETER1.InitAsConstantBufferView(0)],
  [],
  D3D12_ROOT_SIGNATURE_FLAG_ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT,
);
const signature = device.CreateRootSignature(
  0,
  D3D12SerializeVersionedRootSignature(layout),
);

const FLOAT2 = DXGI_FORMAT_R32G32_FLOAT;
const FLOAT3 = DXGI_FORMAT_R32G32B32_FLOAT;
const pipeline = device.CreateGraphicsPipelineState({
  pRootSignature: signature,
  VS: D3DCompileFromFile('plain.hlsl', 'VSMain', 'vs_5_1'),
  PS: D3DCompileFromFile('plain.hlsl', 'PSMain', 'ps_5_1'),
  InputLayout: {
    pInputElementDescs: [
      { SemanticName: 'POSITION', Format: FLOAT3, AlignedByteOffset: 0 },
      { SemanticName: 'NORMAL', Format: FLOAT3, AlignedByteOffset: 12 },
      { SemanticName: 'TEXCOORD', Format: FLOAT2, AlignedByteOffset: 24 },
    ],
  },
  BlendState: CD3DX12_BLEND_DESC(D3D12_DEFAULT),
  // A sphere hides only its own back, so culling does a depth buffer's job.
  RasterizerState: CD3DX12_RASTERIZER_DESC(D3D12_DEFAULT),
  SampleMask: 0xffffffff,
  PrimitiveTopologyType: D3D12_PRIMITIVE_TOPOLOGY_TYPE_TRIANGLE,
  NumRenderTargets: 1,
  RTVFormats: [SRGB],
  SampleDesc: { Count: 1 },
});

// In the order of the cbuffer in plain.hlsl.
function frameConstants(aspect: number): number[] {
  const eye = input('eye', [0, 1, -4]);
  const view = XMMatrixLookAtLH(eye, input('target', [0, 0, 0]), [0, 1, 0]);
  const projection = XMMatrixPerspectiveFovLH(0.58, aspect, 0.1, 100);
  const world = XMMatrixScaling(1, input('height', 1), 1);
  const normalMatrix = XMMatrixTranspose(XMMatrixInverse(world));
  return [
    ...XMMatrixMultiply(view, projection),
    ...world,
    ...normalMatrix,
    ...eye,
    input('roughness', 0.35),
    ...XMVector3Normalize([-0.6, 0.7, -0.4]),
    input('metalness', 0),
  ];
}

while (running()) {
  const [width, height] = input('size');
  const { Width, Height } = swapChain.GetDesc1();
  if (width !== Width || height !== Height) {
    fence.SetEventOnCompletion(signalled, null);
    backBuffers.splice(0).forEach((buffer) => buffer.Release());
    swapChain.ResizeBuffers(0, width, height);
    backBuffers.push(swapChain.GetBuffer(0), swapChain.GetBuffer(1));
  }

  // #region slot
  const slot = swapChain.GetCurrentBackBufferIndex();
  if (fence.GetCompletedValue() < fenceValues[slot]) {
    fence.SetEventOnCompletion(fenceValues[slot], null);
  }
  const offset = slot * 256;
  mapped.write(offset, frameConstants(width / height));
  allocators[slot].Reset();
  list.Reset(allocators[slot], pipeline);
  list.SetGraphicsRootSignature(signature);
  const address = constants.GetGPUVirtualAddress() + offset;
  list.SetGraphicsRootConstantBufferView(0, address);
  // #endregion

  const backBuffer = backBuffers[slot];
  const view = { Format: SRGB, ViewDimension: D3D12_RTV_DIMENSION_TEXTURE2D };
  device.CreateRenderTargetView(backBuffer, view, target);
  list.ResourceBarrier([Transition(backBuffer, PRESENT, RENDER_TARGET)]);
  list.ClearRenderTargetView(target, [0.012, 0.014, 0.02, 1]);
  list.OMSetRenderTargets([target]);
  list.RSSetViewports([CD3DX12_VIEWPORT(0, 0, width, height)]);
  list.RSSetScissorRects([CD3DX12_RECT(0, 0, width, height)]);
  list.IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_TRIANGLELIST);
  list.IASetVertexBuffers(0, [vertices]);
  list.IASetIndexBuffer(indices);
  list.DrawIndexedInstanced(ball.indices0.length, 1, 0, 0, 0);
  list.ResourceBarrier([Transition(backBuffer, RENDER_TARGET, PRESENT)]);
  list.Close();

  queue.ExecuteCommandLists([list]);
  swapChain.Present(1, 0);
  fenceValues[slot] = ++signalled;
  queue.Signal(fence, signalled);
}
