edits:
  - find: |
      list.SetComputeRootDescriptorTable(1, gpuStart);
    replace: ''
