title: Values that prove nothing
picture: A round field of hexagonal pillars, rippling outwards in rings from gold to violet.
program: ../command-allocators/ring.ts
shaders: [scene.hlsl]
views: [timeline, memory]
rows: { memory: 3 }
inputs: { frames: 3 }
gpuSpeed: 0.5
check: { frames: 7 }
show: { at: for (let, code: false, picture: false, views: [timeline] }
edits:
  - find: "  queue.Signal(fence, frame);\n  lastUse[slot] = frame;"
    replace: "  const value = frame;\n  queue.Signal(fence, value);\n  lastUse[slot] = value;"
misuses:
  - id: reused
    name: signal the same value every time
    edits:
      - { find: value = frame, replace: value = 1 }
    rule: COMMAND_ALLOCATOR_SYNC
    changesPicture: true
    explanation: The fence reaches 1 after the first frame and stays there. No later wait ever blocks.
  - id: falling
    name: let the value fall
    edits:
      - { find: value = frame, replace: value = slot + 1 }
    rule: COMMAND_ALLOCATOR_SYNC
    changesPicture: true
    explanation: The fence goes 2, 3, 1, and round again. A wait for 1 is satisfied by any of them.
  - id: cpu-signal
    name: signal from the CPU
    edits:
      - { find: 'queue.Signal(fence, value)', replace: fence.Signal(value) }
    rule: COMMAND_ALLOCATOR_SYNC
    changesPicture: true
    explanation: The fence now counts the frames that were submitted, not those that are finished.
