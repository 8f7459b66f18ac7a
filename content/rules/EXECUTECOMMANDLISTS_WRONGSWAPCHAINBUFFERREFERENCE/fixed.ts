const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT);
const list = device.CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator);
const { Transition } = CD3DX12_RESOURCE_BARRIER;

function createSlot(Type: number) {
  const heap = device.CreateDescriptorHeap({ Type, NumDescriptors: 1 });
  return heap.GetCPUDescriptorHandleForHeapStart();
}

const chainDesc = {
  Width: 64,
  Height: 64,
  Format: DXGI_FORMAT_R8G8B8A8_UNORM,
  SampleDesc: { Count: 1 },
  BufferCount: 2,
  SwapEffect: DXGI_SWAP_EFFECT_FLIP_DISCARD,
};
const swapChain = CreateDXGIFactory2().CreateSwapChainForHwnd(queue, chainDesc);

swapChain.Present();

const backBuffer = swapChain.GetBuffer(swapChain.GetCurrentBackBufferIndex());
const rtv = createSlot(D3D12_DESCRIPTOR_HEAP_TYPE_RTV);
device.CreateRenderTargetView(backBuffer, null, rtv);
list.ResourceBarrier([
  Transition(
    backBuffer,
    D3D12_RESOURCE_STATE_PRESENT,
    D3D12_RESOURCE_STATE_RENDER_TARGET,
  ),
]);
list.ClearRenderTargetView(rtv, [0.1, 0.3, 0.6, 1]);
list.ResourceBarrier([
  Transition(
    backBuffer,
    D3D12_RESOURCE_STATE_RENDER_TARGET,
    D3D12_RESOURCE_STATE_PRESENT,
  ),
]);
list.Close();
queue.ExecuteCommandLists([list]);
swapChain.Present();
