edits:
  - find: const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_COPY);
    replace: const allocator = device.CreateCommandAllocator(D3D12_COMMAND_LIST_TYPE_DIRECT);
