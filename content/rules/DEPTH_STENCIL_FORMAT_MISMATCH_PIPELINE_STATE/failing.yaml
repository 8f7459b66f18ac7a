edits:
  - find: DXGI_FORMAT_D32_FLOAT,
    replace: DXGI_FORMAT_D16_UNORM,
