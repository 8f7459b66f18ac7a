edits:
  - find: |
      list.SetDescriptorHeaps([heap]);
    replace: ''
