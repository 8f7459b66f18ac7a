edits:
  - find: const list = createList(D3D12_COMMAND_LIST_TYPE_DIRECT);
    replace: const list = createList(D3D12_COMMAND_LIST_TYPE_COMPUTE);
