edits:
  - find: device.CreateShaderResourceView(bricks, null, cpuStart);
    replace: device.CreateUnorderedAccessView(bricks, null, null, cpuStart);
