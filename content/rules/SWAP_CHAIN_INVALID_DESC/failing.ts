const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });

const swapChain = CreateDXGIFactory2().CreateSwapChainForHwnd(queue, {
  Width: 64,
  Height: 64,
  Format: DXGI_FORMAT_R8G8B8A8_UNORM_SRGB,
  SampleDesc: { Count: 1 },
  BufferCount: 2,
  SwapEffect: DXGI_SWAP_EFFECT_FLIP_DISCARD,
});
