edits:
  - find: list.SetComputeRootUnorderedAccessView(1, data.GetGPUVirtualAddress());
    replace: list.SetComputeRootUnorderedAccessView(0, data.GetGPUVirtualAddress());
