edits:
  - find: |
      list.SetComputeRoot32BitConstants(1, [0.5]);
    replace: ''
