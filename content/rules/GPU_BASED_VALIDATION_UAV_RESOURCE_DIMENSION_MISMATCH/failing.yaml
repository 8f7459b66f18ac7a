edits:
  - find: |
      const view = { ViewDimension: D3D12_UAV_DIMENSION_TEXTURE2D };
    replace: |
      const view = {
        ViewDimension: D3D12_UAV_DIMENSION_TEXTURE2DARRAY,
        Texture2DArray: { ArraySize: 1 },
      };
