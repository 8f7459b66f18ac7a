edits:
  - find: |
      list.IASetVertexBuffers(0, [{ BufferLocation, SizeInBytes: 24, StrideInBytes: 8 }]);
    replace: ''
