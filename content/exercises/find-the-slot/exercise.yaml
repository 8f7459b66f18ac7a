kind: predict
title: Find the slot
chapter: descriptor-heaps
level: easy
minutes: 5
objectives:
  - Work out which descriptor a register reads
  - Tell when a slot is read
prompt: |
  A heap holds tables for several materials, one after another from slot 0. Each table
  has three descriptors, which feed `t0`, `t1` and `t2`. Materials are numbered from 0.
  On this device, the increment is 32.
hints:
  - A handle is the heap's start plus the slot's index times the increment.
  - The table's handle names its first slot, and each register takes the next one.
  - Which of the calls in the last question are recorded, and which happen at once?
explanation: |
  Material 4 starts at slot 12, which is 384 bytes in. With an increment of 64 the
  program asks for byte 768, and to this device that is slot 24, so `t2` reads slot 26.
  A view is written at once and read when the draw runs, so both draws see the second.
checks:
  - check: value
    id: offset
    ask: How far past the heap's start is the handle of material 4's table?
    is: 384
    unit: bytes
    provenBy: handles.ts
    mistakes:
      128: That is slot 4. Each material takes three slots.
      12: That is the slot's index. A handle counts bytes.
      288: Materials are numbered from 0, so four come before this one.
  - check: value
    id: slot
    ask: The program that sets the table assumes an increment of 64. Which slot does `t2` of material 4 read?
    is: 26
    provenBy: handles.ts
    mistakes:
      14: That is the slot that it ought to read.
      28: Only the table's start is wrong. The GPU steps through the table by the true increment.
      24: That is `t0`.
  - check: choice
    id: late
    ask: You write a view of brick to a slot and record a draw with it. Then you write a view of grass to that slot, record another, and submit. The descriptors are volatile. What is drawn?
    options: ['Brick, then grass', Brick twice, Grass twice]
    is: Grass twice
    mistakes:
      'Brick, then grass': A draw captures where its table starts, and not what the slots hold.
      Brick twice: Nothing has read the slot by the time that it is rewritten.
