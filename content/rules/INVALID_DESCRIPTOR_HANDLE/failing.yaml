edits:
  - find: device.CreateShaderResourceView(bricks, null, cpuStart + increment);
    replace: device.CreateShaderResourceView(bricks, null, cpuStart + 1);
