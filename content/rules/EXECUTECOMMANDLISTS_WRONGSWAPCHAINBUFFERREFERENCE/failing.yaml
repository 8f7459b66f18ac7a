edits:
  - find: const backBuffer = swapChain.GetBuffer(swapChain.GetCurrentBackBufferIndex());
    replace: const backBuffer = swapChain.GetBuffer(0);
