kind: schedule
title: Miss the value
chapter: fences
level: medium
minutes: 6
objectives:
  - See why a fence's value must never fall
prompt: |
  This loop keeps two frames in flight, and signals 2 and 1 by turns. It runs for two
  frames. You are the scheduler: choose when the thread moves and when the queue does,
  so that the thread waits for ever.
hints:
  - Which value does frame 2 wait for? For how long does the fence hold it?
  - Let the thread ask for both signals. Then let the queue run to its end.
explanation: |
  The fence goes up to 2 and down to 1. A thread that looks in between goes on, and one
  that looks afterwards waits for a value that has come and gone. With values that only
  rise, it makes no difference how late a thread looks.
frames: 2
checks:
  - { check: breaks, rule: DEADLOCK, title: The thread waits for ever }
