edits:
  - find: |
      const pipeline = device.CreateGraphicsPipelineState(pso);
    replace: |
      pso.VS = null;
      const pipeline = device.CreateGraphicsPipelineState(pso);
