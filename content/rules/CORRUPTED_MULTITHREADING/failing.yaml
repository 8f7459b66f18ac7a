edits:
  - find: |
      worker.join();
      list.OMSetStencilRef(2);
    replace: |
      list.OMSetStencilRef(2);
      worker.join();
