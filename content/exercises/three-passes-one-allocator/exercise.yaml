kind: sync
title: Three passes, two allocators
chapter: command-allocators
level: hard
minutes: 15
objectives:
  - Share an allocator between the lists of one frame
  - Make one fence value cover every list in an allocator
prerequisites: [signal-after-execute]
prompt: |
  This renderer submits each pass as soon as it is recorded, so that the GPU can make a
  start. The third pass was added last week. Make the loop safe. Keep the three
  submissions, all the work and the frame rate. Use two allocators, neither of which ever
  holds more than one frame's commands.
hints:
  - There are two faults. Fixing the first reveals the second.
  - May a list record into an allocator whose earlier commands are still running?
  - Reset the allocator once a frame, and signal after the last list that uses it.
explanation: |
  Only `Reset` endangers commands in flight. Recording more goes after them, so the
  three passes can share an allocator that is reset once, when its frame begins. The
  value that guards it must then be signalled after all three. A pass added below the
  signal is in the allocator, and not covered by the wait.
solution:
  - { find: "  allocator.Reset();\n", replace: '' }
  - {
      find: "frame - 2, null);\n",
      replace: "frame - 2, null);\n  allocator.Reset();\n",
    }
  - find: "  queue.Signal(fence, frame);\n  submitPass(allocator, frame, 2);\n"
    replace: "  submitPass(allocator, frame, 2);\n  queue.Signal(fence, frame);\n"
second:
  - { find: "  allocator.Reset();\n", replace: '' }
  - {
      find: '  list.Reset(',
      replace: "  if (pass === 0) allocator.Reset();\n  list.Reset(",
    }
checks:
  - { check: safe, points: 3, steady: true }
  - { check: sameWork }
  - check: measure
    id: early
    title: Three submissions a frame
    of: submissions
    points: 0
    long: true
    atLeast: 100%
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
    atMost: 130%
  - check: measure
    id: overlap
    title: Keeps the frame rate
    of: frameTime
    points: 0
    long: true
    atMost: 105%
wrong:
  - why: Resets once a frame, but leaves the third pass behind the signal.
    answer:
      - find: "  submitPass(allocator, frame, 2);\n  queue.Signal(fence, frame);\n"
        replace: "  queue.Signal(fence, frame);\n  submitPass(allocator, frame, 2);\n"
    fails: safe
    rule: COMMAND_ALLOCATOR_SYNC
  - why: Never resets.
    answer: [{ find: "  allocator.Reset();\n", replace: '' }]
    fails: reuse
  - why: Waits for the GPU after every pass.
    answer:
      from: starter
      edits:
        - find: "[list]);\n"
          replace: "[list]);\n  queue.Signal(fence, frame * 3 + pass);\n  fence.SetEventOnCompletion(frame * 3 + pass, null);\n"
        - { find: "  queue.Signal(fence, frame);\n", replace: '' }
    fails: overlap
alsoRight:
  'frame > 2 -> frame >= 2': Adds a wait for 0, which is over at once.
  'frame > 2 -> frame > 1': Adds a wait for 0, which is over at once.
