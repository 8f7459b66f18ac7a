edits:
  - find: CD3DX12_ROOT_PARAMETER1.InitAsUnorderedAccessView(0),
    replace: CD3DX12_ROOT_PARAMETER1.InitAsShaderResourceView(0),
