edits:
  - find: |
      queue.Signal(fence, 1);
    replace: |
      queue.Wait(fence, 1);
      queue.Signal(fence, 1);
