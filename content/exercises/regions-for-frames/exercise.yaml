kind: sync
title: A region for each frame
chapter: descriptor-heaps
level: hard
minutes: 15
objectives:
  - Keep a shader-visible slot unchanged until the GPU has read it
  - Rewind a region only after the fence of the frame that used it
prerequisites: [find-the-slot, fences]
prompt: |
  Each frame copies three descriptors into a shader-visible heap, and dispatches with
  each. Two frames are in flight. The descriptors are overwritten too soon, for two
  separate reasons. Make the program safe without making it slower. Each dispatch must still
  get its material from a table, with no more than six shader-visible slots in all. Keep the
  work, and the reuse of the allocators' memory.
files: [shade.hlsl]
hints:
  - Six slots are enough for two frames. Which three may this frame use?
  - The loop does wait for the frame that last used these slots. What has it already done by then?
explanation: |
  Frames take the two halves of the heap in turn, so the counter starts at 0 or 3. The
  half that this frame wants was last used two frames ago, and the loop's wait proves
  that frame finished. But the copies came before the wait. They happen at once, on the
  CPU, so they must come after it, like the allocator's `Reset`.
solution:
  - { find: 'next = 0;', replace: 'next = (frame % FRAMES) * DISPATCHES;' }
  - find: "  if (frame > FRAMES) fence.SetEventOnCompletion(frame - FRAMES, null);\n"
    replace: ''
  - find: '  const tables ='
    replace: "  if (frame > FRAMES) fence.SetEventOnCompletion(frame - FRAMES, null);\n  const tables ="
second:
  - { find: "  next = (frame % FRAMES) * DISPATCHES;\n", replace: '  next ??= 0;' }
  - { find: 'const slot = next++;', replace: 'const slot = next++ % 6;' }
checks:
  - { check: safe, points: 2, steady: true }
  - { check: sameWork }
  - check: measure
    id: slots
    title: At most six slots
    of: visibleDescriptors
    points: 0
    long: true
    atMost: 6
  - check: measure
    id: tables
    title: Binds a table for each dispatch
    of: calls:SetComputeRootDescriptorTable
    points: 0
    long: true
    atLeast: 100%
  - check: measure
    id: reuse
    title: Reuses its allocator memory
    of: allocatorRecords
    points: 0
    long: true
    atMost: 300%
  - check: measure
    title: Is no slower
    of: totalTime
    atMost: 105%
    gpuSpeed: 0.25
    advice: Wait for the frame before last, and not for the last one.
wrong:
  - why: Uses two regions, and still copies before the wait.
    answer:
      from: starter
      edits:
        [{ find: 'next = 0;', replace: 'next = (frame % FRAMES) * DISPATCHES;' }]
    fails: safe
    rule: STATIC_DESCRIPTOR_INVALID_DESCRIPTOR_CHANGE
  - why: Waits first, and still uses one region.
    answer: [{ find: '(frame % FRAMES) * DISPATCHES', replace: '0' }]
    fails: safe
    rule: STATIC_DESCRIPTOR_INVALID_DESCRIPTOR_CHANGE
  - why: Stalls on every frame.
    answer:
      - find: 'if (frame > FRAMES) fence.SetEventOnCompletion(frame - FRAMES, null);'
        replace: 'if (frame > 1) fence.SetEventOnCompletion(frame - 1, null);'
    fails: measure
  - why: Buys time with a larger heap.
    answer:
      from: starter
      edits:
        - { find: 'NumDescriptors: 6', replace: 'NumDescriptors: 9' }
        - { find: 'next = 0;', replace: 'next = (frame % 3) * DISPATCHES;' }
    fails: slots
alsoRight:
  'frame > FRAMES -> frame >= FRAMES': Adds a wait for 0, which is over at once.
