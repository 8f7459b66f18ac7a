edits:
  - find: |
      const pipeline = device.CreateGraphicsPipelineState(pso);
    replace: |
      // PSTinted reads a COLOR, which VSMain does not write.
      pso.PS = D3DCompileFromFile('shader.hlsl', 'PSTinted', 'ps_5_1');
      const pipeline = device.CreateGraphicsPipelineState(pso);
