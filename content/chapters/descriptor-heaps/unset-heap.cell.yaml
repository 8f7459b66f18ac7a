title: A heap that shaders can see
picture: Eight pool balls on green felt, numbered 1 to 8 in two rows.
program: balls.ts
shaders: [balls.hlsl]
aspect: 2
assets:
  balls: { module: balls.asset.ts }
still: true
views: [descriptors]
check: { frames: 2, steps: 300 }
show: { at: const heap, code: false }
misuses:
  - id: not-set
    name: do not set the heap
    edits:
      - { find: "  list.SetDescriptorHeaps([heap]);\n", replace: '' }
    rule: SET_DESCRIPTOR_TABLE_INVALID
    changesPicture: true
    explanation: The descriptors are all there, and the handles are right. The list does not know which heap they point into.
  - id: not-visible
    name: a heap that is not shader-visible
    edits:
      - find: D3D12_DESCRIPTOR_HEAP_FLAG_SHADER_VISIBLE
        replace: D3D12_DESCRIPTOR_HEAP_FLAG_NONE
    rule: DESCRIPTOR_HEAP_NOT_SHADER_VISIBLE
    changesPicture: true
    explanation: Such a heap is ordinary CPU memory. It has no GPU handles, and cannot be set on a list.
