edits:
  - find: |
      list.ResourceBarrier([
        Transition(
          results,
          D3D12_RESOURCE_STATE_COPY_DEST,
          D3D12_RESOURCE_STATE_UNORDERED_ACCESS,
        ),
      ]);
    replace: ''
