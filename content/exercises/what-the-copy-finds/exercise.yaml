kind: predict
title: What the copy finds
chapter: record-and-execute
level: medium
minutes: 6
objectives:
  - Tell what is fixed when a command is recorded from what is read when it runs
prompt: |
  `source` holds two floats, which the CPU writes through `mapped`. `result` starts as
  zeros. The list has one command, which copies four bytes from the offset `from`.
  `submitAndWait` submits that same list each time, and waits for the GPU.

  ```ts
  let from = 0;
  mapped.write(0, [10, 20]);
  list.CopyBufferRegion(result, 0, source, from, 4);
  from = 4;
  mapped.write(0, [30, 40]);
  list.Close();             // A

  mapped.write(0, [50, 60]);
  submitAndWait();          // B

  mapped.write(from, [70]);
  submitAndWait();          // C
  ```
hints:
  - The offset is an argument of the call. The floats are memory that the command points at.
  - Nothing is copied until the list is executed, and then it is copied from offset 0.
explanation: |
  Closing runs nothing, so at A the result is still 0. The offset was copied into the
  command when it was 0, and changing the variable afterwards does not reach it. The
  bytes are read at each execution, and both times the first float is 50: the 70 went
  into the second.
checks:
  - check: value
    id: closed
    ask: What is the first float of `result` after line A?
    is: 0
    provenBy: copies.ts
    mistakes:
      10: The copy has been recorded, but the list has not been submitted.
      30: '`Close` ends the recording. It runs nothing.'
  - check: value
    id: once
    ask: And after line B?
    is: 50
    provenBy: copies.ts
    mistakes:
      10: The command holds the buffer's address, and not its bytes.
      30: '`Close` takes no copy of the buffer.'
      60: The offset was written into the command while it was 0.
  - check: value
    id: twice
    ask: And after line C?
    is: 50
    provenBy: copies.ts
    mistakes:
      70: The 70 is at offset 4. The recording still copies from offset 0.
      0: Executing a list does not use it up.
