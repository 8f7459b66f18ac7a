edits:
  - find: CD3DX12_ROOT_PARAMETER1.InitAsConstantBufferView(0),
    replace: CD3DX12_ROOT_PARAMETER1.InitAsConstants(64, 0),
