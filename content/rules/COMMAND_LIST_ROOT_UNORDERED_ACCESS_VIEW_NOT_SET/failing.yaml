edits:
  - find: |
      list.SetComputeRootUnorderedAccessView(0, results.GetGPUVirtualAddress());
    replace: ''
