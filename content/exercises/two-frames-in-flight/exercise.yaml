kind: sync
title: Two frames in flight
chapter: fences
level: medium
minutes: 15
objectives:
  - Overlap the CPU's work on one frame with the GPU's on the last
  - Wait for the frame that last used an allocator
prerequisites: [wait-before-reset]
prompt: |
  This loop is safe and slow: the CPU and the GPU take turns. Let the CPU record one
  frame while the GPU draws the one before, with **two** allocators for your
  commands, whose memory you reuse. Keep the call of `work`, and draw every frame.
hints:
  - Look at the timeline. Whenever one lane is busy, the other is idle.
  - Frame 3 uses the allocator of frame 1. Which fence value makes that safe?
  - Pick `allocators[frame % 2]`, and wait for `frame - 2` before you reset it.
explanation: |
  With two allocators, the one that frame $n$ needs was last used by frame $n - 2$,
  so that is the value to wait for. Frame $n - 1$ can still be running. A frame now
  takes as long as the slower of the two processors, and not their sum.
solution:
  - find: 'const allocator = device.CreateCommandAllocator(DIRECT);'
    replace: 'const allocators = [0, 1].map(() => device.CreateCommandAllocator(DIRECT));'
  - find: '  waitFor(frame - 1);'
    replace: |2-
        const allocator = allocators[frame % 2];
        waitFor(Math.max(frame - 2, 0));
second:
  - {
      find: 'function waitFor',
      replace: "const fenceValues = [0, 0];\n\nfunction waitFor",
    }
  - { find: 'Math.max(frame - 2, 0)', replace: 'fenceValues[frame % 2]' }
  - find: 'queue.Signal(fence, frame);'
    replace: "queue.Signal(fence, frame);\n  fenceValues[frame % 2] = frame;"
checks:
  - { check: safe, points: 0, steady: true }
  - { check: sameWork }
  - check: measure
    id: memory
    title: Two allocators, besides the four that `present` makes
    of: allocators
    points: 0
    long: true
    atMost: 6
  - check: measure
    id: reuse
    title: Reuses its allocator memory
    of: allocatorRecords
    points: 0
    long: true
    atMost: 300%
  - check: measure
    id: overlap
    title: The CPU and the GPU overlap
    of: frameTime
    points: 3
    long: true
    atMost: 105%
wrong:
  - why: Never waits, and skips a frame whenever its allocator is busy.
    answer:
      - find: 'waitFor(Math.max(frame - 2, 0));'
        replace: 'if (fence.GetCompletedValue() < frame - 2) continue;'
    fails: safe
  - why: Keeps its fence values in a byte.
    answer:
      [{ find: 'Math.max(frame - 2, 0)', replace: 'Math.max(frame - 2, 0) & 255' }]
    fails: safe
    rule: COMMAND_ALLOCATOR_SYNC
  - why: Has two allocators, but still waits for the frame just submitted.
    answer: [{ find: 'Math.max(frame - 2, 0)', replace: 'frame - 1' }]
    fails: overlap
  - why: Waits for a frame too far back.
    answer: [{ find: 'frame - 2', replace: 'frame - 3' }]
    fails: safe
    rule: COMMAND_ALLOCATOR_SYNC
  - why: Makes a new allocator for every frame.
    answer:
      [
        {
          find: 'allocators[frame % 2]',
          replace: 'device.CreateCommandAllocator(DIRECT)',
        },
      ]
    fails: memory
  - why: Gets faster by dropping the game's work.
    answer: { from: starter, edits: [{ find: 'work(10)', replace: 'work(0)' }] }
    fails: sameWork
alsoRight:
  'drop if (fence.GetCompletedValue() >= value) return': A wait for a value that has been reached is over at once.
  'fence.GetCompletedValue() >= value -> fence.GetCompletedValue() > value': A wait for a value that has been reached is over at once.
  'drop return': A wait for a value that has been reached is over at once.
