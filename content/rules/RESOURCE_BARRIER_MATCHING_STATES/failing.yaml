edits:
  - find: list.ResourceBarrier([CD3DX12_RESOURCE_BARRIER.UAV(texture)]);
    replace: list.ResourceBarrier([Transition(texture, state, state)]);
