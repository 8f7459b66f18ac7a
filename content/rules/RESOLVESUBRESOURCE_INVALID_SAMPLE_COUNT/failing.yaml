edits:
  - find: const source = createTarget(format, 4, flags, D3D12_RESOURCE_STATE_RESOLVE_SOURCE);
    replace: const source = createTarget(format, 1, flags, D3D12_RESOURCE_STATE_RESOLVE_SOURCE);
