// One dispatch paints an image, which is copied to the back buffer.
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

const flags = D3D12_RESOURCE_FLAG_ALLOW_UNORDERED_ACCESS;
const image = device.CreateCommittedResource(
  { Type: D3D12_HEAP_TYPE_DEFAULT },
  D3D12_HEAP_FLAG_NONE,
  CD3DX12_RESOURCE_DESC.Tex2D(format, width, height, 1, 1, 1, 0, flags),
  D3D12_RESOURCE_STATE_UNORDERED_ACCESS,
);
const heap = device.CreateDescriptorHeap({
  Type: D3D12_DESCRIPTOR_HEAP_TYPE_CBV_SRV_UAV,
  NumDescriptors: 1,
  Flags: D3D12_DESCRIPTOR_HEAP_FLAG_SHADER_VISIBLE,
});
const slot = heap.GetCPUDescriptorHandleForHeapStart();
device.CreateUnorderedAccessView(image, null, null, slot);

const CS = D3DCompileFromFile('shader.hlsl', 'CSMain', 'cs_5_1');
const pRootSignature = device.CreateRootSignature(0, CS);
list.SetPipelineState(device.CreateComputePipelineState({ pRootSignature, CS }));
list.SetDescriptorHeaps([heap]);
list.SetComputeRootSignature(pRootSignature);
list.SetComputeRootDescriptorTable(0, heap.GetGPUDescriptorHandleForHeapStart());
list.Dispatch(Math.ceil(width / 16), Math.ceil(height / 16), 1);

const COPY_DEST = D3D12_RESOURCE_STATE_COPY_DEST;
list.ResourceBarrier([
  Transition(
    image,
    D3D12_RESOURCE_STATE_UNORDERED_ACCESS,
    D3D12_RESOURCE_STATE_COPY_SOURCE,
  ),
  Transition(backBuffer, D3D12_RESOURCE_STATE_PRESENT, COPY_DEST),
]);
list.CopyResource(backBuffer, image);
list.ResourceBarrier([
  Transition(backBuffer, COPY_DEST, D3D12_RESOURCE_STATE_PRESENT),
]);
list.Close();
queue.ExecuteCommandLists([list]);
swapChain.Present(0, 0);
