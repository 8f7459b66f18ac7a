kind: sync
title: Right on paper
chapter: fences
level: medium
minutes: 12
objectives:
  - Follow what C++ copies and destroys while the GPU still uses it
prerequisites: [two-frames-in-flight]
prompt: |
  This loop has an allocator and a fence value for each of two frames. It waits before
  every reset, and again before the program ends. It still has two faults, and both
  come from what C++ does without being asked.

  Make it safe. Every frame must still be drawn with its `work`, the CPU and the GPU
  must still overlap, and the allocators' memory must still be reused.
hints:
  - Print `slot.lastUse` before the wait. Is it what the frame before last stored?
  - '`auto` makes a copy, and a copy of a `ComPtr` works as well as the original. A copy of a number does not.'
  - When do the destructors of `slots` run, and what has been waited for by then?
explanation: |
  `auto slot` copied the slot. The copy shared the allocator, so everything drew, but
  `lastUse` was stored in the copy and lost: the loop always compared with 0. A reference
  mends that.

  The allocators are locals of `drawFrames`, so their `ComPtr`s release them at its
  closing brace, with two frames in flight. The wait in `main` comes too late. A queue
  holds no reference to what it runs: wait in the scope that owns the objects, or give
  them an owner that outlives the wait.
solution:
  - { find: auto slot =, replace: auto& slot = }
  - find: "        slot.lastUse = frame;\n    }\n"
    replace: "        slot.lastUse = frame;\n    }\n    ThrowIfFailed(fence->SetEventOnCompletion(frame, nullptr));\n"
  - find: |2

          // Wait for the GPU before leaving.
          ThrowIfFailed(queue->Signal(fence.Get(), UINT_MAX));
          ThrowIfFailed(fence->SetEventOnCompletion(UINT_MAX, nullptr));
    replace: ''
second:
  from: starter
  edits:
    - { find: '    Slot slots[2];', replace: '    static Slot slots[2];' }
    - { find: slot.lastUse = frame, replace: 'slots[frame % 2].lastUse = frame' }
checks:
  - { check: safe, points: 3, steady: true }
  - { check: sameWork }
  - check: measure
    id: overlap
    title: The CPU and the GPU overlap
    of: frameTime
    points: 0
    long: true
    atMost: 105%
  - check: measure
    id: reuse
    title: Reuses its allocator memory
    of: allocatorRecords
    points: 0
    long: true
    atMost: 300%
wrong:
  - why: Mends the copy, and still waits only after the allocators have gone.
    answer: { from: starter, edits: [{ find: auto slot =, replace: auto& slot = }] }
    fails: safe
    rule: OBJECT_DELETED_WHILE_STILL_IN_USE
  - why: Waits for the frame before, so the CPU and the GPU take turns.
    answer:
      [
        {
          find: slot.lastUse = frame;,
          replace: 'slots[0].lastUse = slots[1].lastUse = frame;',
        },
      ]
    fails: overlap
alsoRight:
  'slots[0].allocator.Get() -> slots[0 + 1].allocator.Get()': The list is closed at once, so either allocator will do.
  'fence->GetCompletedValue() < slot.lastUse -> fence->GetCompletedValue() <= slot.lastUse': Adds a wait that is over at once.
