edits:
  - find: |
      list.ResourceBarrier([
        Transition(
          texture,
          D3D12_RESOURCE_STATE_PIXEL_SHADER_RESOURCE,
          D3D12_RESOURCE_STATE_COPY_DEST,
        ),
      ]);
    replace: ''
