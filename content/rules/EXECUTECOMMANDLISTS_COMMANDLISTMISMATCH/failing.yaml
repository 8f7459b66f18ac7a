edits:
  - find: 'const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_COPY });'
    replace: 'const queue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_DIRECT });'
