edits:
  - find: |
      list.SetComputeRootConstantBufferView(1, upload.GetGPUVirtualAddress());
    replace: ''
