edits:
  - find: |
      list.ResourceBarrier([CD3DX12_RESOURCE_BARRIER.UAV(results)]);
    replace: ''
