edits:
  - find: const texture = createTexture(D3D12_RESOURCE_STATE_COMMON);
    replace: const texture = createTexture(D3D12_RESOURCE_STATE_COPY_DEST);
