edits:
  - find: list.SetComputeRootConstantBufferView(1, data.GetGPUVirtualAddress() + 256);
    replace: list.SetComputeRootConstantBufferView(1, data.GetGPUVirtualAddress() + 64);
