title: One allocator, reused every frame
picture: A round field of hexagonal pillars, rippling outwards in rings from gold to violet.
program: one-allocator.ts
shaders: [scene.hlsl]
views: [timeline, memory]
show: { at: for (let, views: [] }
wipe: true
misuses:
  - id: no-wait
    name: reset while the GPU executes
    edits:
      - { find: "  WaitForSingleObject(done, INFINITE);\n", replace: '' }
    rule: COMMAND_ALLOCATOR_SYNC
    changesPicture: true
    explanation: The CPU records each frame over commands that the GPU has yet to read.
