const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const COPY = D3D12_COMMAND_LIST_TYPE_COPY;
const { Transition } = CD3DX12_RESOURCE_BARRIER;
const queue = device.CreateCommandQueue({ Type: DIRECT });
const copyQueue = device.CreateCommandQueue({ Type: COPY });
const list = device.CreateCommandList(
  0,
  DIRECT,
  device.CreateCommandAllocator(DIRECT),
);
const copyList = device.CreateCommandList(
  0,
  COPY,
  device.CreateCommandAllocator(COPY),
);
const copied = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);

const Format = DXGI_FORMAT_R8G8B8A8_UNORM;
const texture = device.CreateCommittedResource(
  CD3DX12_HEAP_PROPERTIES(D3D12_HEAP_TYPE_DEFAULT),
  D3D12_HEAP_FLAG_NONE,
  CD3DX12_RESOURCE_DESC.Tex2D(Format, 64, 64, 1, 1),
  D3D12_RESOURCE_STATE_COMMON,
);
const staging = device.CreateCommittedResource(
  CD3DX12_HEAP_PROPERTIES(D3D12_HEAP_TYPE_UPLOAD),
  D3D12_HEAP_FLAG_NONE,
  CD3DX12_RESOURCE_DESC.Buffer(GetRequiredIntermediateSize(texture, 0, 1)),
  D3D12_RESOURCE_STATE_GENERIC_READ,
);
const swapChain = CreateDXGIFactory2().CreateSwapChainForHwnd(queue, {
  Width: 64,
  Height: 64,
  Format,
  SampleDesc: { Count: 1 },
  BufferUsage: DXGI_USAGE_RENDER_TARGET_OUTPUT,
  BufferCount: 2,
  SwapEffect: DXGI_SWAP_EFFECT_FLIP_DISCARD,
});

// Upload on the copy queue.
const pData = new Uint8Array(64 * 64 * 4).fill(180);
UpdateSubresources(copyList, texture, staging, 0, 0, [{ pData }]);
const READABLE = D3D12_RESOURCE_STATE_ALL_SHADER_RESOURCE;
const COPY_DEST = D3D12_RESOURCE_STATE_COPY_DEST;
copyList.ResourceBarrier([Transition(texture, COPY_DEST, READABLE)]);
copyList.Close();
copyQueue.ExecuteCommandLists([copyList]);

// Show the texture from the direct queue.
const backBuffer = swapChain.GetBuffer(0);
const PRESENT = D3D12_RESOURCE_STATE_PRESENT;
list.ResourceBarrier([Transition(backBuffer, PRESENT, COPY_DEST)]);
list.CopyResource(backBuffer, texture);
list.ResourceBarrier([Transition(backBuffer, COPY_DEST, PRESENT)]);
list.Close();
queue.ExecuteCommandLists([list]);
swapChain.Present(0, 0);

// The rest of the game's work.
work(20);
staging.Release();
