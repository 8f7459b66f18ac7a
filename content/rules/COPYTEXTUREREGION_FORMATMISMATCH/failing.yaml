edits:
  - find: |
      const staging = createBuffer(D3D12_HEAP_TYPE_UPLOAD, TotalBytes);
    replace: |
      const staging = createBuffer(D3D12_HEAP_TYPE_UPLOAD, TotalBytes);
      layout.Footprint.Format = DXGI_FORMAT_B8G8R8A8_UNORM;
