edits:
  - find: list.CopyBufferRegion(data, 0, upload, 128, 128);
    replace: list.CopyBufferRegion(data, 0, upload, 128, 256);
