edits:
  - find: |
      const options = device.CheckFeatureSupport(D3D12_FEATURE_D3D12_OPTIONS12);
      if (options.EnhancedBarriersSupported) {
        list.Barrier([
          CD3DX12_BARRIER_GROUP([
            CD3DX12_BUFFER_BARRIER(
              D3D12_BARRIER_SYNC_COPY,
              D3D12_BARRIER_SYNC_COPY,
              D3D12_BARRIER_ACCESS_COPY_DEST,
              D3D12_BARRIER_ACCESS_COPY_SOURCE,
              data,
            ),
          ]),
        ]);
      } else {
        list.ResourceBarrier([
          Transition(
            data,
            D3D12_RESOURCE_STATE_COPY_DEST,
            D3D12_RESOURCE_STATE_COPY_SOURCE,
          ),
        ]);
      }
    replace: |
      list.Barrier([
        CD3DX12_BARRIER_GROUP([
          CD3DX12_BUFFER_BARRIER(
            D3D12_BARRIER_SYNC_COPY,
            D3D12_BARRIER_SYNC_COPY,
            D3D12_BARRIER_ACCESS_COPY_DEST,
            D3D12_BARRIER_ACCESS_COPY_SOURCE,
            data,
          ),
        ]),
      ]);
