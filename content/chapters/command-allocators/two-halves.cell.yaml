title: Two threads, half a frame each
picture: A round field of hexagonal pillars, rippling outwards in rings from gold to violet.
program: two-halves.ts
shaders: [scene.hlsl]
views: [timeline, memory]
rows: { timeline: 3, memory: 2 }
show: { at: function record, code: false, picture: false }
misuses:
  - id: shared
    name: two threads on one allocator
    edits:
      - { find: 'allocators[half]', replace: 'allocators[0]' }
    rule: COMMAND_ALLOCATOR_CONTENTION
    changesPicture: true
    shows: nothing
    explanation: An allocator has one write position. Whichever thread comes second is refused.
