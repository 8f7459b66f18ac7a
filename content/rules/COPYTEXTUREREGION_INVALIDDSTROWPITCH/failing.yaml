edits:
  - find: |
      const staging = createBuffer(D3D12_HEAP_TYPE_READBACK, TotalBytes);
    replace: |
      const staging = createBuffer(D3D12_HEAP_TYPE_READBACK, TotalBytes);
      layout.Footprint.RowPitch = 100 * 4;
