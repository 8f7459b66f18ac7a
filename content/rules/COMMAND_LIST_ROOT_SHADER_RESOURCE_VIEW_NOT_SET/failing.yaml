edits:
  - find: |
      list.SetComputeRootShaderResourceView(1, upload.GetGPUVirtualAddress());
    replace: ''
