edits:
  - find: pso.NumRenderTargets = 1;
    replace: pso.NumRenderTargets = 0;
