title: A pool that knows what is finished
picture: A round field of hexagonal pillars, rippling outwards in rings from gold to violet.
program: pool.ts
shaders: [scene.hlsl]
views: [timeline, memory]
rows: { timeline: 5, memory: 4 }
pace: 0.025
show: { at: function acquire, code: false, picture: false, views: [memory] }
check: { frames: 3 }
controls:
  - kind: choice
    input: frames
    label: Frames in flight
    options:
      [{ label: 1, value: 1 }, { label: 2, value: 2 }, { label: 3, value: 3 }]
    value: 2
misuses:
  - id: no-tag
    name: ignore the fence value
    edits:
      - { find: ' && pool[0].tag <= finished', replace: '' }
    rule: COMMAND_ALLOCATOR_SYNC
    changesPicture: true
    explanation: The lock keeps the threads apart. It does nothing to keep them from the GPU.
  - id: no-lock
    name: take from the pool without its lock
    edits:
      - { find: "acquire() {\n  lock.lock();\n", replace: "acquire() {\n" }
      - { find: "undefined;\n  lock.unlock();\n", replace: "undefined;\n" }
    rule: DATA_RACE
    changesPicture: false
    explanation: Two threads can check the same entry. The second then takes the next one, which nobody has checked.
  - id: wrong-type
    name: mix list and allocator types
    edits:
      - find: 'parts.map(() => device.CreateCommandList1(0, DIRECT));'
        replace: "[DIRECT, DIRECT, D3D12_COMMAND_LIST_TYPE_COMPUTE].map((type) =>\n  device.CreateCommandList1(0, type),\n);"
    rule: WRONG_COMMAND_ALLOCATOR_TYPE
    changesPicture: true
    shows: nothing
    explanation: A compute list cannot record into a direct allocator. Keep a pool for each type.
