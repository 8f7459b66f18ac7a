edits:
  - find: |
      list.SetGraphicsRootSignature(device.CreateRootSignature(0, pso.VS!));
    replace: ''
