// A made-up image of 20 × 6 texels, with no padding.
const [width, height] = [20, 6];
const pixels = Uint8Array.from({ length: width * height * 4 }, (_, i) => i % 251);

const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });
const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT);
const list = device.CreateCommandList(0, D3D12_COMMAND_LIST_TYPE_DIRECT, allocator);
const fence = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);
const swapChain = CreateDXGIFactory2().CreateSwapChainForHwnd(queue, {
  Width: width,
  Height: height,
  Format: DXGI_FORMAT_R8G8B8A8_UNORM,
  SampleDesc: { Count: 1 },
  BufferUsage: DXGI_USAGE_RENDER_TARGET_OUTPUT,
  BufferCount: 2,
  SwapEffect: DXGI_SWAP_EFFECT_FLIP_DISCARD,
});
const texture = swapChain.GetBuffer(0);

const { Layouts, TotalBytes } = device.GetCopyableFootprints(
  texture.GetDesc(),
  0,
  1,
  0,
);
const staging = device.CreateCommittedResource(
  CD3DX12_HEAP_PROPERTIES(D3D12_HEAP_TYPE_UPLOAD),
  D3D12_HEAP_FLAG_NONE,
  CD3DX12_RESOURCE_DESC.Buffer(TotalBytes),
  D3D12_RESOURCE_STATE_GENERIC_READ,
);
const mapped = staging.Map(0, null);
mapped.write(0, pixels);

const { Transition } = CD3DX12_RESOURCE_BARRIER;
const PRESENT = D3D12_RESOURCE_STATE_PRESENT;
const COPY_DEST = D3D12_RESOURCE_STATE_COPY_DEST;
const source = CD3DX12_TEXTURE_COPY_LOCATION(staging, Layouts[0]);
list.ResourceBarrier([Transition(texture, PRESENT, COPY_DEST)]);
list.CopyTextureRegion(CD3DX12_TEXTURE_COPY_LOCATION(texture, 0), 0, 0, 0, source);
list.ResourceBarrier([Transition(texture, COPY_DEST, PRESENT)]);
list.Close();
queue.ExecuteCommandLists([list]);
staging.Release();

swapChain.Present(0, 0);
queue.Signal(fence, 1);
fence.SetEventOnCompletion(1, null);
