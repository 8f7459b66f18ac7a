edits:
  - find: |
      list.SetComputeRootUnorderedAccessView(0, results.GetGPUVirtualAddress());
    replace: |
      list.SetComputeRootUnorderedAccessView(0, results.GetGPUVirtualAddress());
      list.SetComputeRootConstantBufferView(1, data.GetGPUVirtualAddress());
  - find: |
      list.SetComputeRootConstantBufferView(1, data.GetGPUVirtualAddress());
    replace: ''
