title: One allocator, one fence
picture: A round field of hexagonal pillars, rippling outwards in rings from gold to violet.
program: frame-loop.ts
shaders: [scene.hlsl]
show: { at: const done }
views: [timeline, memory]
misuses:
  - id: no-wait
    name: do not wait for the GPU
    edits:
      - find: "  WaitForSingleObject(done, INFINITE);\n"
        replace: ''
    rule: COMMAND_ALLOCATOR_SYNC
    changesPicture: true
    explanation: The CPU records each frame over commands that the GPU has yet to read.
prepared:
  - { label: The fence keeps the CPU behind }
  - { label: Without the wait it overtakes, misuses: [no-wait], at: for (let }
  - label: A fast GPU hides the fault, and the debug layer still sees it
    misuses: [no-wait]
    gpuSpeed: 8
    at: for (let
