kind: predict
title: Read the fence
chapter: fences
level: easy
minutes: 5
objectives:
  - Follow a fence's value through signals and waits
  - Choose the value that frees a frame's memory
prompt: |
  Two fences, `fence` and `gate`, start at 0. One thread makes these calls, and then
  the GPU is given as much time as it can use.

  ```ts
  queue.Signal(fence, 7);
  queue.Signal(fence, 4);
  queue.Wait(gate, 1);
  queue.Signal(fence, 9);
  ```
hints:
  - A signal assigns its value. A wait asks for at least its value.
  - '`queue.Wait` holds up what is behind it in the queue.'
  - With three allocators, frame 10 takes the one that frame 7 had.
explanation: |
  The queue sets the fence to 7 and then to 4, and stops at the gate. Any value from 1
  upwards opens that, so the last signal follows. With $N$ frames in flight, frame $n$
  reuses the memory of frame $n - N$, and that is the value to wait for.
checks:
  - check: value
    id: held
    ask: What does `fence.GetCompletedValue()` return?
    is: 4
    provenBy: values.ts
    mistakes:
      7: A signal does not keep the larger value. A fence can go down.
      9: That signal is behind a wait which has not ended.
      2: A fence does not count signals. It takes their values.
  - check: value
    id: opened
    ask: The thread calls `gate.Signal(5)`, and the GPU is given time again. What does it return now?
    is: 9
    provenBy: values.ts
    mistakes:
      4: A wait for 1 is satisfied by 5.
      5: That is the value of the other fence.
  - check: value
    id: frame
    ask: Another program has three frames in flight, and signals $n$ after frame $n$. What is the lowest value that lets it begin frame 10?
    is: 7
    mistakes:
      9: That is safe, but it empties the queue.
      8: That is safe, and keeps only two frames in flight.
      10: Frame 10 has not been submitted, so that wait would never end.
