title: It works on my machine
picture: A round field of hexagonal pillars, rippling outwards in rings from gold to violet.
program: one-allocator.ts
shaders: [scene.hlsl]
views: [timeline, memory]
gpuSpeed: 4
show: { at: for (let, code: false, views: [memory] }
misuses:
  - id: no-wait
    name: trust a fast GPU
    on: true
    edits:
      - { find: "  WaitForSingleObject(done, INFINITE);\n", replace: '' }
    rule: COMMAND_ALLOCATOR_SYNC
    changesPicture: false
    explanation: This GPU has read the old commands before the new ones arrive. Slow it down.
  - id: sleep
    name: sleep instead of waiting
    edits:
      - { find: 'WaitForSingleObject(done, INFINITE)', replace: Sleep(5) }
    rule: COMMAND_ALLOCATOR_SYNC
    changesPicture: false
    explanation: Five milliseconds is enough for this GPU and this scene. Nothing makes it enough for the next.
