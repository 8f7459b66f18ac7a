edits:
  - find: layout.Offset = 512;
    replace: layout.Offset = 256;
