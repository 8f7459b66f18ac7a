title: Two allocators, by turns
picture: A round field of hexagonal pillars, rippling outwards in rings from gold to violet.
program: ring.ts
shaders: [scene.hlsl]
views: [timeline, memory, statistics]
rows: { memory: 2 }
show: { at: for (let, code: false, picture: false }
misuses:
  - id: too-few
    name: too few allocators
    edits:
      - { find: 'allocators[slot]', replace: 'allocators[0]' }
    rule: COMMAND_ALLOCATOR_SYNC
    changesPicture: true
    explanation: The wait still lets two frames be in flight, but both are in one allocator.
