edits:
  - find: |
      list.CopyResource(data, upload);
    replace: |
      list.CopyResource(data, upload);
      upload.Release();
  - find: |
      upload.Release();
    replace: ''
