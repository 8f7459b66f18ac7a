kind: schedule
title: Make the queues wait for each other
chapter: async-compute
level: easy
minutes: 6
objectives:
  - Turn two atomic variables into a circular wait
prompt: |
  Each thread announces its latest work, and makes its queue wait for the latest that the
  other has announced. The lists are left out, since only the fences matter. You are the
  scheduler: find an order after which neither queue can move.
hints:
  - Each thread has to see the other's 1.
  - The main thread announces its frame, and only then looks at the steps. Get in between.
explanation: |
  Let the main thread announce frame 1, and then run the worker to its end. Step 1 now
  waits for frame 1. The main thread goes on, sees step 1, and makes frame 1 wait for it.
  Announcing and looking are one decision, and nothing holds them together.
frames: 1
checks:
  - { check: breaks, rule: DEADLOCK, title: Both queues are stuck }
