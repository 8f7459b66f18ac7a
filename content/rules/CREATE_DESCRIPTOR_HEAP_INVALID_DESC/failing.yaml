edits:
  - find: 'NumDescriptors: 2,'
    replace: |-
      NumDescriptors: 2,
        Flags: D3D12_DESCRIPTOR_HEAP_FLAG_SHADER_VISIBLE,
