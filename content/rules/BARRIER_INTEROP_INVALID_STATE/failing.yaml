edits:
  - find: |
      list.ResourceBarrier([
        Transition(texture, D3D12_RESOURCE_STATE_COPY_DEST, D3D12_RESOURCE_STATE_COMMON),
      ]);
    replace: ''
