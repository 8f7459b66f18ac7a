edits:
  - find: |2
          ViewDimension: D3D12_SRV_DIMENSION_TEXTURE2D,
          Texture2D: { MipLevels: 1 },
    replace: |2
          ViewDimension: D3D12_SRV_DIMENSION_TEXTURE2DARRAY,
          Texture2DArray: { MipLevels: 1, ArraySize: 1 },
