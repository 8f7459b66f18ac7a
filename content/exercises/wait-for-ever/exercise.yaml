kind: schedule
title: Every value is different
chapter: multithreaded-recording
level: medium
minutes: 8
objectives:
  - Break a sequence of calls that are each thread-safe
prerequisites: [miss-the-value]
prompt: |
  Two threads share a fence. Each takes a value of its own from an atomic counter,
  signals it, and waits for that same value. The code has passed review. You are the
  scheduler: make one of the threads wait for ever.
hints:
  - The values are taken in order. Must they be signalled in order?
  - Let one thread take 1 and stop. Let the other take 2 and ask for its signal.
  - Run the queue through both signals before the thread that holds 2 looks at the fence.
explanation: |
  The queue gets the signal of 2 and then the signal of 1, so the fence ends at 1. The
  thread that waits for 2 has missed it. Taking a value and signalling it must be one
  step, under one lock.
frames: 1
checks:
  - { check: breaks, rule: DEADLOCK, title: A thread waits for ever }
