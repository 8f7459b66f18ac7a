edits:
  - find: const visibility = D3D12_SHADER_VISIBILITY_PIXEL;
    replace: const visibility = D3D12_SHADER_VISIBILITY_VERTEX;
