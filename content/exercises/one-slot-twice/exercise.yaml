kind: schedule
title: One slot, handed out twice
chapter: descriptor-heaps
level: medium
minutes: 6
objectives:
  - See that atomic operations do not add up to an atomic sequence
prerequisites: [multithreaded-recording]
prompt: |
  Two threads take slots from a shared counter. The counter is atomic, and the author
  has even added a second look, in case the other thread got in first. Choose who moves
  so that both threads are given the same slot, and the assertion fails.
hints:
  - A thread is safe only if nothing can happen between its last look and its store.
  - Let one thread pass its second look, and stop it there.
explanation: |
  Both threads load 0, both look again and still see 0, and both store 1. Looking twice
  narrows the gap and cannot close it. `fetch_add` reads and moves the counter in one
  step, which leaves no gap at all.
frames: 1
checks:
  - { check: breaks, rule: ASSERTION_FAILED, title: Both threads have one slot }
