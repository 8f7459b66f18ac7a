edits:
  - find: |
      pso.pRootSignature = createSignature([]);
    replace: ''
