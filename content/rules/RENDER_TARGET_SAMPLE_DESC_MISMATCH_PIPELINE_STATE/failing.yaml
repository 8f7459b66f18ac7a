edits:
  - find: |2
        DXGI_FORMAT_R8G8B8A8_UNORM,
        1,
    replace: |2
        DXGI_FORMAT_R8G8B8A8_UNORM,
        4,
