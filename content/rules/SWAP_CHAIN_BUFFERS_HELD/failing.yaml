edits:
  - find: |
      backBuffer.Release();
    replace: ''
