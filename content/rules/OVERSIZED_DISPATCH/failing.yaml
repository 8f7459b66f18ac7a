edits:
  - find: list.Dispatch(1000, 100, 1);
    replace: list.Dispatch(100_000, 1, 1);
