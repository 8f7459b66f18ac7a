edits:
  - find: "  Flags: D3D12_DESCRIPTOR_HEAP_FLAG_SHADER_VISIBLE,\n"
    replace: ''
