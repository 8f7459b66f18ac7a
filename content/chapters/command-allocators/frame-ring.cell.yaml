title: A ring of allocators in C++
picture: A round field of hexagonal pillars, rippling outwards in rings from gold to violet.
program: frame-ring.cpp
shaders: [scene.hlsl]
views: [timeline, memory]
rows: { memory: 3 }
show: { at: ID3D12GraphicsCommandList* Begin, views: [] }
misuses:
  - id: no-wait
    name: reset without waiting
    edits:
      - { find: "        ThrowIfFailed(Wait(slot.lastUse));\n", replace: '' }
    rule: COMMAND_ALLOCATOR_SYNC
    changesPicture: true
    explanation: The CPU comes round the ring, and records over a frame that the GPU is still reading.
