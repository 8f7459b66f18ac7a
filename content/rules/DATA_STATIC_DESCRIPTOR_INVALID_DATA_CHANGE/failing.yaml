edits:
  - find: |
      upload.Map().write(0, [0.5]);
      list.SetComputeRootConstantBufferView(1, upload.GetGPUVirtualAddress());
    replace: |
      list.SetComputeRootConstantBufferView(1, upload.GetGPUVirtualAddress());
      upload.Map().write(0, [0.5]);
