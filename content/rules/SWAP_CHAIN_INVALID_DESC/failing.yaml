edits:
  - find: 'Format: DXGI_FORMAT_R8G8B8A8_UNORM,'
    replace: 'Format: DXGI_FORMAT_R8G8B8A8_UNORM_SRGB,'
