edits:
  - find: const constants = createBuffer(D3D12_HEAP_TYPE_UPLOAD, 256);
    replace: const constants = createBuffer(D3D12_HEAP_TYPE_DEFAULT, 256);
