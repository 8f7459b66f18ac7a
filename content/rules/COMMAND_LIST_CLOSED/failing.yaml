edits:
  - find: |
      list.Reset(allocator);
    replace: ''
