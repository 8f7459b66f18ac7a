title: The collision, slowed down
picture: A round field of hexagonal pillars, rippling outwards in rings from gold to violet.
program: one-allocator.ts
shaders: [scene.hlsl]
views: [timeline, memory]
pace: 0.005
show: { at: for (let }
misuses:
  - id: no-wait
    name: reset while the GPU executes
    on: true
    edits:
      - { find: "  WaitForSingleObject(done, INFINITE);\n", replace: '' }
    rule: COMMAND_ALLOCATOR_SYNC
    changesPicture: true
    explanation: Watch the two marks on the allocator. The damage starts where the CPU's passes the GPU's.
