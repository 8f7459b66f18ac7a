edits:
  - find: |
      queue.Wait(fence, 1);
    replace: ''
