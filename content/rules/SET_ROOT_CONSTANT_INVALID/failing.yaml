edits:
  - find: createSignature([CD3DX12_ROOT_PARAMETER1.InitAsConstants(4, 0)]),
    replace: createSignature([CD3DX12_ROOT_PARAMETER1.InitAsConstants(3, 0)]),
