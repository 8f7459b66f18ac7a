edits:
  - find: transition(D3D12_RESOURCE_BARRIER_FLAG_END_ONLY);
    replace: transition(D3D12_RESOURCE_BARRIER_FLAG_NONE);
