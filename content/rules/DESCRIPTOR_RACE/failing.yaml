edits:
  - find: |
      queue.Signal(fence, 1);
      fence.SetEventOnCompletion(1, null);
    replace: ''
