title: Threads × frames
picture: A round field of hexagonal pillars, rippling outwards in rings from gold to violet.
program: parallel.ts
shaders: [scene.hlsl]
views: [timeline, memory]
rows: { timeline: 5, memory: 6 }
inputs: { threads: 3 }
gpuSpeed: 0.5
show: { at: function record, code: false, picture: false, views: [memory] }
check: { frames: 3 }
misuses:
  - id: per-thread
    name: one allocator for each thread
    edits:
      - { find: '[(frame % FRAMES) * THREADS + part]', replace: '[part]' }
    rule: COMMAND_ALLOCATOR_SYNC
    changesPicture: true
    explanation: No two threads meet, but each records over its own part of the frame before.
  - id: per-frame
    name: one allocator for each frame
    edits:
      - { find: '[(frame % FRAMES) * THREADS + part]', replace: '[frame % FRAMES]' }
    rule: CORRUPTED_MULTITHREADING
    changesPicture: true
    shows: nothing
    explanation: The GPU is out of the way, but all three threads reach for the same allocator.
