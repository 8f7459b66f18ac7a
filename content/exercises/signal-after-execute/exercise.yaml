kind: sync
title: But I do wait
chapter: command-allocators
level: medium
minutes: 10
objectives:
  - Say which commands a fence value stands for
prerequisites: [wait-before-reset]
prompt: |
  This renderer has two allocators, and waits on a fence before it resets either.
  The debug layer still complains. Find out why and fix it. Keep all the work, the reuse of
  the allocators' memory, and the overlap between the CPU and the GPU.
hints:
  - A queue does things in the order that they were given to it.
  - When the fence reaches `slot.fenceValue`, which commands have run?
  - The signal must go into the queue after the commands that it vouches for.
explanation: |
  A fence value vouches for what was in the queue *before* its signal. Here the
  signal came first, so the wait proved only that the previous frame was done, and
  the slot's own commands could still be running.
solution:
  - find: "  queue.Signal(fence, slot.fenceValue);\n"
    replace: ''
  - find: '  present(queue);'
    replace: "  present(queue);\n  queue.Signal(fence, slot.fenceValue);"
second:
  from: starter
  edits:
    - find: "  queue.Signal(fence, slot.fenceValue);\n  queue.ExecuteCommandLists([list]);"
      replace: "  queue.ExecuteCommandLists([list]);\n  queue.Signal(fence, slot.fenceValue);"
checks:
  - { check: safe, points: 1, steady: true }
  - { check: sameWork }
  - check: measure
    id: reuse
    title: Reuses its allocator memory
    of: allocatorRecords
    points: 0
    long: true
    atMost: 300%
  - check: measure
    id: overlap
    title: The CPU and the GPU still overlap
    of: frameTime
    points: 2
    long: true
    atMost: 105%
wrong:
  - why: Waits for everything, every frame.
    answer:
      [
        {
          find: 'SetEventOnCompletion(slot.fenceValue,',
          replace: 'SetEventOnCompletion(nextValue - 1,',
        },
      ]
    fails: overlap
  - why: Adds a third allocator, which only makes the race rarer.
    answer:
      from: starter
      edits:
        - { find: '[0, 1].map', replace: '[0, 1, 2].map' }
        - { find: 'frame % 2', replace: 'frame % 3' }
    fails: safe
    rule: COMMAND_ALLOCATOR_SYNC
alsoRight:
  'slot.fenceValue > 0 -> slot.fenceValue >= 0': Adds a wait for 0, which is over at once.
