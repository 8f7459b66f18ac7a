edits:
  - find: list.SetComputeRootDescriptorTable(1, gpuStart);
    replace: list.SetComputeRootDescriptorTable(1, gpuStart + increment);
