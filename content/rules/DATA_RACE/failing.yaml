edits:
  - find: |
      const next = new Atomic(0);
      const takeSlot = () => next.fetch_add(1);
    replace: |
      let next = 0;
      const takeSlot = () => next++;
