kind: sync
title: Get it to the GPU
chapter: record-and-execute
level: easy
minutes: 6
objectives:
  - Take a list through its states, and submit it
prompt: |
  This loop fails in its first calls, and would draw nothing if it did not. Make it
  show every frame of the scene, with no message from the debug layer. It must go on
  reusing its allocator's memory.
hints:
  - In which state does `CreateCommandList` leave a list?
  - Recording runs nothing. Which two calls get a recording to the GPU?
  - Close the list once before the loop. In the loop, close it and submit it before `present`.
explanation: |
  A new list is open, and neither it nor its allocator can be reset until it is closed.
  `CreateCommandList1` makes a closed one instead. Each frame then goes the same way
  round: reset, record, close, submit. `present` is queued work too, so it must come
  after the submission.
solution:
  - { find: "FLAG_NONE);\n", replace: "FLAG_NONE);\nlist.Close();\n" }
  - find: '  present(queue);'
    replace: "  list.Close();\n  queue.ExecuteCommandLists([list]);\n  present(queue);"
second:
  - { find: "FLAG_NONE);\nlist.Close();\n", replace: "FLAG_NONE);\n" }
  - {
      find: 'CreateCommandList(0, DIRECT, allocator, null)',
      replace: 'CreateCommandList1(0, DIRECT)',
    }
checks:
  - { check: safe, points: 2, steady: true, forbid: all }
  - { check: sameWork }
  - check: measure
    id: reuse
    title: Reuses its allocator memory
    of: allocatorRecords
    points: 0
    long: true
    atMost: 300%
wrong:
  - why: Submits the list while it is open.
    answer:
      - find: "  list.Close();\n  queue.ExecuteCommandLists([list]);"
        replace: "  queue.ExecuteCommandLists([list]);\n  list.Close();"
    fails: safe
    rule: EXECUTECOMMANDLISTS_OPENCOMMANDLIST
  - why: Closes the list, and never submits it.
    answer: [{ find: "  queue.ExecuteCommandLists([list]);\n", replace: '' }]
    fails: sameWork
  - why: Presents first, and so shows each frame late.
    answer:
      - find: "  queue.ExecuteCommandLists([list]);\n  present(queue);"
        replace: "  present(queue);\n  queue.ExecuteCommandLists([list]);"
    fails: sameWork
