edits:
  - find: device.CopyDescriptorsSimple(1, cpuStart, original, type);
    replace: device.CopyDescriptorsSimple(2, cpuStart, original, type);
