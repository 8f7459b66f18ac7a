edits:
  - find: CD3DX12_ROOT_PARAMETER1.InitAsConstants(4, 0),
    replace: CD3DX12_ROOT_PARAMETER1.InitAsConstants(4, 1),
