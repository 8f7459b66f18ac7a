edits:
  - find: const value = 1;
    replace: const value = 0;
