edits:
  - find: list.CopyBufferRegion(data, 0, upload, 0, 256);
    replace: list.CopyResource(data, upload);
