edits:
  - find: |
      const data = createBuffer(D3D12_HEAP_TYPE_DEFAULT, 256);
    replace: |
      const data = createBuffer(D3D12_HEAP_TYPE_DEFAULT, 256);
      list.ResourceBarrier([
        Transition(
          upload,
          D3D12_RESOURCE_STATE_GENERIC_READ,
          D3D12_RESOURCE_STATE_COPY_SOURCE,
        ),
      ]);
