edits:
  - find: const original = createSlot(type);
    replace: const original = cpuStart + increment;
