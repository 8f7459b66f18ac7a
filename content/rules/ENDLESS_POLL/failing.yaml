edits:
  - find: while (fence.GetCompletedValue() < 1) {}
    replace: while (fence.GetCompletedValue() !== 1) {}
