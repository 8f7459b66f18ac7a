edits:
  - find: |
      fence.SetEventOnCompletion(1, null);
    replace: ''
