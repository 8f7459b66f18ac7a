kind: predict
title: A third buffer
chapter: async-compute
level: medium
minutes: 8
objectives:
  - Work out a handshake's values from the uses of each buffer
prompt: |
  You add motion blur, so frame $n$ now reads the results of both step $n$ and step
  $n - 1$. To keep the overlap you add a third buffer: step $n$ reads buffer
  $(n - 1) \bmod 3$ and writes buffer $n \bmod 3$. A step takes 8 ms and a frame 4 ms.
hints:
  - Step 10 overwrites the result of an earlier step. Which one?
  - Two frames read the result of step 7.
explanation: |
  Step 10 overwrites the result of step 7, which frames 7 and 8 read. So it waits for
  frame 8, and can run beside frame 9. With two buffers it would overwrite the result of
  step 8, and would have to wait for frame 9, which waits for step 9: the queues would
  take turns.
checks:
  - check: value
    id: wait
    ask: What is the lowest value of `drawn` for which step 10 can safely wait?
    is: 8
    mistakes:
      7: Frame 8 reads the result of step 7 too.
      9: That is safe, but frame 9 does not use this buffer.
  - check: value
    id: two
    ask: With motion blur and only two buffers, how long would a frame take?
    is: 12
    unit: ms
    mistakes:
      8: Step 10 would have to wait for frame 9, which waits for step 9.
