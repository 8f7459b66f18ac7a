kind: schedule
title: Hang the pool
chapter: multithreaded-recording
level: easy
minutes: 5
objectives:
  - Find the order of steps that turns two locks into a deadlock
prompt: |
  An allocator pool has one lock for its free list and one for its statistics, which
  a debug overlay prints from another thread. It has run for months. You are the
  scheduler: choose who moves next, until neither thread can.
hints:
  - In which order does each function take the two locks?
  - Stop the main thread when it holds `poolLock` and nothing else.
explanation: |
  Each thread takes its first lock, and then waits for the one that the other holds.
  It needs a switch between two neighbouring lines, so testing rarely finds it. Take
  locks in the same order everywhere, or guard both things with one.
frames: 1
checks:
  - { check: breaks, rule: DEADLOCK, title: Both threads are stuck }
