edits:
  - find: const staging = createBuffer(D3D12_HEAP_TYPE_UPLOAD, TotalBytes);
    replace: const staging = createBuffer(D3D12_HEAP_TYPE_UPLOAD, 100 * 100 * 4);
