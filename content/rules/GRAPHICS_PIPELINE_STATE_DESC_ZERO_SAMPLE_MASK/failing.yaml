edits:
  - find: pso.SampleMask = UINT_MAX;
    replace: pso.SampleMask = 0;
