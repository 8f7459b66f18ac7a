edits:
  - find: |2
        CD3DX12_TEXTURE_COPY_LOCATION(texture, 0),
        0,
        0,
    replace: |2
        CD3DX12_TEXTURE_COPY_LOCATION(texture, 0),
        50,
        50,
