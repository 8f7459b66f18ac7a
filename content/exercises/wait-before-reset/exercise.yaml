kind: sync
title: Wait before you reset
chapter: command-allocators
level: easy
minutes: 8
objectives:
  - Reset an allocator only after the GPU has finished with its commands
prompt: |
  This loop resets its allocator while the GPU may still be reading the last
  frame's commands. Make it safe, and go on reusing that one allocator's memory. The `fence`
  and the event `done` are there for you. Every frame must still be drawn and presented.
hints:
  - '`ExecuteCommandLists` returns at once. What tells the CPU that the GPU is done?'
  - '`queue.Signal(fence, value)` sets the fence when the queue gets that far.'
  - |
    After the signal, call `fence.SetEventOnCompletion(frame, done)` and then
    `WaitForSingleObject(done, INFINITE)`.
explanation: |
  The signal goes into the queue behind the frame's commands, so the fence reaches
  `frame` only when they have all run. Once the CPU has seen that value, nothing
  reads the allocator any more, and it can be reset. The price is that the CPU and
  the GPU now take turns.
solution:
  - find: '  present(queue);'
    replace: |2-
        present(queue);
        queue.Signal(fence, frame);
        fence.SetEventOnCompletion(frame, done);
        WaitForSingleObject(done, INFINITE);
second:
  - {
      find: 'SetEventOnCompletion(frame, done)',
      replace: 'SetEventOnCompletion(frame, null)',
    }
  - { find: "\n  WaitForSingleObject(done, INFINITE);", replace: '' }
checks:
  - { check: safe, points: 2, steady: true }
  - { check: sameWork }
  - check: measure
    id: memory
    title: One allocator, besides the four that `present` makes
    of: allocators
    points: 0
    long: true
    atMost: 5
  - check: measure
    id: reuse
    title: Reuses its allocator memory
    of: allocatorRecords
    points: 0
    long: true
    atMost: 300%
wrong:
  - why: Signals from the CPU, which says nothing about the GPU.
    answer: [{ find: 'queue.Signal(fence, frame)', replace: 'fence.Signal(frame)' }]
    fails: safe
    rule: COMMAND_ALLOCATOR_SYNC
  - why: Sleeps, and hopes that the GPU is done.
    answer: [{ find: 'WaitForSingleObject(done, INFINITE)', replace: 'Sleep(100)' }]
    fails: safe
    rule: COMMAND_ALLOCATOR_SYNC
  - why: Waits for a value that nobody signals.
    answer: [{ find: "  queue.Signal(fence, frame);\n", replace: '' }]
    fails: safe
    rule: DEADLOCK
  - why: Draws nothing.
    answer: [{ find: "  drawScene(list, frame);\n", replace: '' }]
    fails: sameWork
  - why: Never resets the allocator, which is safe and grows without end.
    answer:
      { from: starter, edits: [{ find: "  allocator.Reset();\n", replace: '' }] }
    fails: reuse
