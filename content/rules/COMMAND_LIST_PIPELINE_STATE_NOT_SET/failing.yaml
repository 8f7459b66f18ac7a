edits:
  - find: |
      list.SetPipelineState(kernel);
    replace: ''
