edits:
  - find: '{ Type: D3D12_HEAP_TYPE_DEFAULT },'
    replace: '{ Type: D3D12_HEAP_TYPE_UPLOAD },'
