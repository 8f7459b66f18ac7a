edits:
  - find: 'device.CreateConstantBufferView({ BufferLocation, SizeInBytes: 256 }, cpuStart);'
    replace: 'device.CreateConstantBufferView({ BufferLocation, SizeInBytes: 64 }, cpuStart);'
