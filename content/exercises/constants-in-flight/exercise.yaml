kind: sync
title: Constants in flight
chapter: fences
level: hard
minutes: 20
objectives:
  - Give each frame in flight its own upload memory, and fence it like an allocator
prerequisites: [two-frames-in-flight]
prompt: |
  The allocators of this loop are fenced and reused correctly. Its constants are not: every
  frame writes 16 bytes to an upload buffer, and has the GPU copy them from there to the
  start of `constants`. Make sure that each copy gets the bytes of its own frame. Keep to
  one such copy a frame, keep all the work and the overlap, and use no more memory for
  buffers.
hints:
  - '`CopyBufferRegion` only records a command. When are the bytes read?'
  - There are two faults. One is where the bytes go, and one is when.
  - Set `offset` to `slot * 256`, and write only after the wait for the frame that last used that slot.
explanation: |
  The GPU reads upload memory when the command runs, up to two frames after it was
  recorded. So upload memory has the same life as an allocator: each frame in flight
  needs its own part, and the CPU may write a part only after the fence says that
  its last user is done.
solution:
  - { find: 'offset = 0', replace: 'offset = slot * 256' }
  - {
      find: "  mapped.write(offset, new Float32Array([frame, 0, 0, 1]));\n",
      replace: '',
    }
  - find: '  work(10);'
    replace: "  work(10);\n  mapped.write(offset, new Float32Array([frame, 0, 0, 1]));"
second:
  from: starter
  edits: [{ find: 'offset = 0', replace: 'offset = (frame % 3) * 256' }]
checks:
  - { check: safe, points: 2, steady: true }
  - { check: sameWork }
  - check: measure
    id: reuse
    title: Reuses its allocator memory
    of: allocatorRecords
    points: 0
    long: true
    atMost: 300%
  - check: measure
    id: copies
    title: One copy a frame, besides that of `present`
    of: copies
    points: 0
    long: true
    atMost: 100%
  - check: measure
    id: memory
    title: Uses no more memory
    of: peakResourceBytes
    points: 0
    long: true
    atMost: 100%
  - check: measure
    id: overlap
    title: The CPU and the GPU still overlap
    of: frameTime
    points: 2
    long: true
    atMost: 105%
wrong:
  - why: Gives each slot its own bytes, but writes them before the wait.
    answer:
      {
        from: starter,
        edits: [{ find: 'offset = 0', replace: 'offset = slot * 256' }],
      }
    fails: safe
  - why: Waits for the GPU to be idle before each write.
    answer:
      [
        { find: 'frame > 2', replace: 'frame > 1' },
        { find: 'frame - 2', replace: 'frame - 1' },
      ]
    fails: overlap
  - why: Leaves out the copy.
    answer:
      {
        from: starter,
        edits:
          [
            {
              find: "  list.CopyBufferRegion(constants, 0, upload, offset, 16);\n",
              replace: '',
            },
          ],
      }
    fails: sameWork
  - why: Copies the bytes of the frame before.
    answer:
      from: starter
      edits:
        - { find: 'offset = 0', replace: 'offset = (frame % 4) * 256' }
        - {
            find: 'upload, offset, 16',
            replace: 'upload, (offset + 768) % 1024, 16',
          }
    fails: sameWork
alsoRight:
  'offset = slot * 256 -> offset = slot * 255': A copy between buffers needs no alignment.
  'offset = slot * 256 -> offset = slot * 257': A copy between buffers needs no alignment.
  'frame > 2 -> frame >= 2': Adds a wait for 0, which is over at once.
  'frame > 2 -> frame > 1': Adds a wait for 0, which is over at once.
