edits:
  - find: for (let size = 100; size !== 1; size >>= 1) mips++;
    replace: for (let size = 100; size !== 1; size /= 2) mips++;
