edits:
  - find: |
      device.CreateShaderResourceView(bricks, null, cpuStart);
      list.SetComputeRootDescriptorTable(1, gpuStart);
    replace: |
      list.SetComputeRootDescriptorTable(1, gpuStart);
      device.CreateShaderResourceView(bricks, null, cpuStart);
