edits:
  - find: |
      const staging = createBuffer(D3D12_HEAP_TYPE_READBACK, TotalBytes);
    replace: |
      const staging = createBuffer(D3D12_HEAP_TYPE_READBACK, TotalBytes);
      // The third mip is 2 × 2 texels, but it is stored as one block of 4 × 4.
      layout.Footprint.Width = layout.Footprint.Height = 2;
