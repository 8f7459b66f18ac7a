title: Three waits that prove nothing
picture: A round field of hexagonal pillars, rippling outwards in rings from gold to violet.
program: ring.ts
shaders: [scene.hlsl]
views: [timeline, memory]
rows: { timeline: 3, memory: 3 }
inputs: { frames: 3 }
show: { at: for (let, picture: false, views: [timeline] }
edits:
  - find: 'const list ='
    replace: "const copyQueue = device.CreateCommandQueue({ Type: D3D12_COMMAND_LIST_TYPE_COPY });\nconst list ="
misuses:
  - id: signal-first
    name: Signal before Execute
    edits:
      - find: "  queue.ExecuteCommandLists([list]);\n  present(queue);\n  queue.Signal(fence, frame);"
        replace: "  queue.Signal(fence, frame);\n  queue.ExecuteCommandLists([list]);\n  present(queue);"
    rule: COMMAND_ALLOCATOR_SYNC
    changesPicture: true
    explanation: The fence reaches a frame's number when the GPU starts that frame, not when it has finished it.
  - id: wrong-slot
    name: wait for the wrong allocator
    edits:
      - { find: "  waitFor(lastUse[slot]);\n", replace: '' }
      - find: '  lastUse[slot] = frame;'
        replace: "  waitFor(lastUse[slot]);\n  lastUse[slot] = frame;"
    rule: COMMAND_ALLOCATOR_SYNC
    changesPicture: true
    explanation: It waits for an earlier use of the allocator that it is leaving, and then resets the next one.
  - id: other-queue
    name: signal on another queue
    edits:
      - { find: '  queue.Signal(', replace: '  copyQueue.Signal(' }
    rule: COMMAND_ALLOCATOR_SYNC
    changesPicture: true
    explanation: The copy queue has nothing to do, so it signals at once. It knows nothing of the direct queue's work.
