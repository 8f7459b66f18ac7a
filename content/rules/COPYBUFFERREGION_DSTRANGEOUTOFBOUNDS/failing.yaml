edits:
  - find: list.CopyBufferRegion(data, 128, upload, 0, 128);
    replace: list.CopyBufferRegion(data, 128, upload, 0, 256);
