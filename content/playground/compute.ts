const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const PRESENT = D3D12_RESOURCE_STATE_PRESENT;
const UAV = D3D12_RESOURCE_STATE_UNORDERED_ACCESS;
const COPY_SOURCE = D3D12_RESOURCE_STATE_COPY_SOURCE;
const COPY_DEST = D3D12_RESOURCE_STATE_COPY_DEST;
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
const backBuffers = [0, 1].map((index) => swapChain.GetBuffer(index));

// A back buffer cannot be a UAV, so the shader writes to a texture of its own.
const picture = device.CreateCommittedResource(
  CD3DX12_HEAP_PROPERTIES(D3D12_HEAP_TYPE_DEFAULT),
  D3D12_HEAP_FLAG_NONE,
  {
    ...CD3DX12_RESOURCE_DESC.Tex2D(FORMAT, width, height, 1, 1),
    Flags: D3D12_RESOURCE_FLAG_ALLOW_UNORDERED_ACCESS,
  },
  UAV,
);
const heap = device.CreateDescriptorHeap({
  Type: D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV,
  NumDescriptors: 1,
  Flags: D3D12_DESCRIPTOR_HEAP_FLAG_SHADER_VISIBLE,
});
const slot = heap.GetCPUDescriptorHandleForHeapStart();
device.CreateUnorderedAccessView(picture, null, null, slot);

const range = CD3DX12_DESCRIPTOR_RANGE1(D3D12_DESCRIPTOR_RANGE_TYPE_UAV, 1, 0);
const pParameters = [
  CD3DX12_ROOT_PARAMETER1.InitAsConstants(3, 0),
  CD3DX12_ROOT_PARAMETER1.InitAsDescriptorTable([range]),
];
const blob = D3D12SerializeRootSignature({ pParameters });
const signature = device.CreateRootSignature(0, blob);
const pipeline = device.CreateComputePipelineState({
  pRootSignature: signature,
  CS: D3DCompileFromFile('julia.hlsl', 'CSMain', 'cs_5_1'),
});

for (let frame = 1; running(); frame++) {
  const backBuffer = backBuffers[swapChain.GetCurrentBackBufferIndex()];
  allocator.Reset();
  list.Reset(allocator, pipeline);

  list.SetDescriptorHeaps([heap]);
  list.SetComputeRootSignature(signature);
  list.SetComputeRoot32BitConstants(
    0,
    new Float32Array([width, height, frame / 60]),
  );
  list.SetComputeRootDescriptorTable(1, heap.GetGPUDescriptorHandleForHeapStart());
  list.Dispatch(Math.ceil(width / 8), Math.ceil(height / 8), 1);

  list.ResourceBarrier([
    Transition(picture, UAV, COPY_SOURCE),
    Transition(backBuffer, PRESENT, COPY_DEST),
  ]);
  list.CopyResource(backBuffer, picture);
  list.ResourceBarrier([
    Transition(picture, COPY_SOURCE, UAV),
    Transition(backBuffer, COPY_DEST, PRESENT),
  ]);

  list.Close();
  queue.ExecuteCommandLists([list]);
  swapChain.Present(1, 0);
  queue.Signal(fence, frame);
  fence.SetEventOnCompletion(frame, null);
}
