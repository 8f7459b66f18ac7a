edits:
  - find: list.SetComputeRootShaderResourceView(1, data.GetGPUVirtualAddress());
    replace: list.SetComputeRootShaderResourceView(0, data.GetGPUVirtualAddress());
