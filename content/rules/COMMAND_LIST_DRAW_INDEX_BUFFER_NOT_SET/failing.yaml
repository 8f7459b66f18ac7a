edits:
  - find: |
      list.IASetIndexBuffer({
        BufferLocation,
        SizeInBytes: 12,
        Format: DXGI_FORMAT_R32_UINT,
      });
    replace: ''
