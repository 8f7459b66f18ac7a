const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });

const chainDesc = {
  Width: 64,
  Height: 64,
  Format: DXGI_FORMAT_R8G8B8A8_UNORM,
  SampleDesc: { Count: 1 },
  BufferCount: 2,
  SwapEffect: DXGI_SWAP_EFFECT_FLIP_DISCARD,
};
const swapChain = CreateDXGIFactory2().CreateSwapChainForHwnd(queue, chainDesc);

const backBuffer = swapChain.GetBuffer(0);
backBuffer.Release();
swapChain.ResizeBuffers(0, 128, 128);
