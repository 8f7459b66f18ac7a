kind: predict
title: Count the phantoms
chapter: n-body-kernel
level: easy
minutes: 5
objectives:
  - Work out a dispatch's groups, its spare threads and the reads past the end of a buffer
prompt: |
  The tiled kernel is changed to `[numthreads(256, 1, 1)]`, with tiles of 256. It
  still has one thread for each of 10,000 bodies.
hints:
  - 39 groups would leave some bodies without a thread.
  - There are as many tiles as groups, and every thread loads one element of every tile.
explanation: |
  10,000 / 256 is just over 39, so it takes 40 groups, which is 10,240 threads. The
  40 tiles likewise cover 10,240 elements, and the last 240 are phantoms. Each thread
  passes two barriers for each tile, whether or not it has a body: 80 in all.
checks:
  - check: value
    id: groups
    ask: What is the first argument of `Dispatch`?
    is: 40
    mistakes:
      39: That is 9,984 threads, and the last 16 bodies never move.
      10000: '`Dispatch` counts groups, not threads.'
  - check: value
    id: phantoms
    ask: How many phantoms pull on each body?
    is: 240
    mistakes:
      16: That is the number of real bodies in the last tile.
      112: That is the number for tiles of 128.
  - check: value
    id: barriers
    ask: How many group barriers does the very last thread, which has no body, pass?
    is: 80
    mistakes:
      0: Every thread of a group must reach every barrier.
      40: There are two for each tile.
