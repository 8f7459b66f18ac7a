edits:
  - find: 'Buffer: { NumElements: 8, StructureByteStride: 24 },'
    replace: 'Buffer: { NumElements: 8, StructureByteStride: 32 },'
