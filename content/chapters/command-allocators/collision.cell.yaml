title: The collision, slowed down
picture: A round field of hexagonal pillars, in rings from gold to violet.
program: one-allocator.ts
shaders: [scene.hlsl]
views: [timeline, memory]
pace: 0.0025
span: 17
pictureFrame: 1
show: { at: for (let, code: false, picture: false }
edits:
  - find: "  list.Close();\n"
    replace: "  list.Close();\n  if (frame === 2) break; // Frame 2 is never submitted.\n"
misuses:
  - id: no-wait
    name: reset while the GPU executes
    on: true
    edits:
      - { find: "  WaitForSingleObject(done, INFINITE);\n", replace: '' }
    rule: COMMAND_ALLOCATOR_SYNC
    changesPicture: true
    explanation: The CPU goes straight on to record frame 2, in the memory of frame 1.
