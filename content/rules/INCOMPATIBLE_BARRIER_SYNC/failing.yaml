edits:
  - find: |2
          CD3DX12_BUFFER_BARRIER(
            D3D12_BARRIER_SYNC_COPY,
    replace: |2
          CD3DX12_BUFFER_BARRIER(
            D3D12_BARRIER_SYNC_PIXEL_SHADING,
