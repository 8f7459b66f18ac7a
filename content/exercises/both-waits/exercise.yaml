kind: sync
title: Both halves of the handshake
chapter: async-compute
level: medium
minutes: 12
objectives:
  - Order two queues' use of a pair of buffers with fences
  - Keep the overlap that the second queue is there for
prerequisites: [two-frames-in-flight]
prompt: |
  One thread feeds a compute queue and a direct queue, and nothing keeps them apart. Each
  `submit` signals its engine's fence with `n`. Make the program safe at every speed. Frame
  $n$ must still overlap step $n + 1$. The work must stay as it is, and so must the reuse of
  the allocators' memory.
hints:
  - List the uses of `bodies[1]` in order. Which pairs of neighbours are on different queues?
  - '`direct.queue.Wait(compute.fence, n)` holds frame $n$ back. That is one half.'
  - Step $n$ writes the buffer that frame $n - 2$ read.
explanation: |
  The frame waits for the step that wrote its buffer, and the step waits for the frame that
  last read the buffer it will write. Only one of the two shows at any given speed, which is
  why the check tries many orders.
solution:
  - find: '  submit(compute, n,'
    replace: "  if (n > 2) compute.queue.Wait(direct.fence, n - 2);\n  submit(compute, n,"
  - find: '  submit(direct, n,'
    replace: "  direct.queue.Wait(compute.fence, n);\n  submit(direct, n,"
second:
  - { find: "  if (n > 2) compute.queue.Wait(direct.fence, n - 2);\n", replace: '' }
  - find: '// Frame n.'
    replace: "// Frame n.\n  if (n > 1) compute.queue.Wait(direct.fence, n - 1);"
checks:
  - { check: safe, points: 2, steady: true }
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
    title: The queues overlap
    of: totalTime
    points: 1
    long: true
    atMost: 105%
wrong:
  - why: Has only the frame's wait.
    answer:
      [{ find: 'if (n > 2) compute.queue.Wait(direct.fence, n - 2);', replace: '' }]
    fails: safe
    rule: OBJECT_ACCESSED_WHILE_STILL_IN_USE
  - why: Waits for the frame just submitted, so the queues take turns.
    answer: [{ find: 'direct.fence, n - 2', replace: 'direct.fence, n - 1' }]
    fails: overlap
  - why: Makes each queue wait for the other.
    answer: [{ find: 'direct.fence, n - 2', replace: 'direct.fence, n' }]
    fails: safe
    rule: DEADLOCK
alsoRight:
  'n > 2 -> n >= 2': Adds a wait for 0, which is over at once.
  'n > 2 -> n > 1': Adds a wait for 0, which is over at once.
  'n > 3 -> n >= 3': Adds a wait for 0, which is over at once.
  'n > 3 -> n > 2': Adds a wait for 0, which is over at once.
  'n - 3 -> n - 2': Waits for more than the allocator needs, and the queue still has work.
