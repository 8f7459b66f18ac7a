edits:
  - find: |
      list.SetComputeRootSignature(signature);
      list.SetComputeRootUnorderedAccessView(0, results.GetGPUVirtualAddress());
    replace: |
      list.SetGraphicsRootSignature(signature);
      list.SetGraphicsRootUnorderedAccessView(0, results.GetGPUVirtualAddress());
