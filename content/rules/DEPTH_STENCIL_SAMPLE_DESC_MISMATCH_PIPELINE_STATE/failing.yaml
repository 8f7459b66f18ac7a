edits:
  - find: |2
        DXGI_FORMAT_D32_FLOAT,
        1,
    replace: |2
        DXGI_FORMAT_D32_FLOAT,
        4,
