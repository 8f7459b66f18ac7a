edits:
  - find: |
      const texture = createTexture(
        D3D12_RESOURCE_STATE_COMMON,
        D3D12_RESOURCE_FLAG_ALLOW_RENDER_TARGET,
      );
    replace: |
      const texture = createTexture(D3D12_RESOURCE_STATE_COMMON);
