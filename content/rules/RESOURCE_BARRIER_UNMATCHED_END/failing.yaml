edits:
  - find: |
      transition(D3D12_RESOURCE_BARRIER_FLAG_BEGIN_ONLY);
    replace: ''
