kind: sync
title: Constants in flight
chapter: fences
level: hard
minutes: 20
objectives:
  - Give each frame in flight its own upload memory, and fence it like an allocator
prerequisites: [two-frames-in-flight]
prompt: |
  The allocators of this loop are fenced correctly. Its constants are not: every
  frame writes 16 bytes to an upload buffer, and has the GPU copy them from there.
  Make sure that each copy gets the bytes of its own frame. You may move the calls of
  `write` and `CopyBufferRegion`, but not change them. Keep the overlap, and the
  buffers at their present size.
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
  - { check: safe, points: 2 }
  - { check: sameWork }
  - {
      check: measure,
      id: reuse,
      title: Reuses its allocator memory,
      of: allocatorRecords,
      atMost: 200%,
      points: 0,
    }
  - {
      check: keeps,
      text:
        [
          'mapped.write(offset, new Float32Array([frame, 0, 0, 1]))',
          'CopyBufferRegion(constants, 0, upload, offset, 16)',
        ],
    }
  - {
      check: measure,
      id: copies,
      title: Still copies every frame,
      of: copies,
      atLeast: 100%,
      points: 0,
    }
  - {
      check: measure,
      id: memory,
      title: Uses no more memory,
      of: peakResourceBytes,
      atMost: 100%,
      points: 0,
    }
  - {
      check: measure,
      id: overlap,
      title: The CPU and the GPU still overlap,
      of: frameTime,
      atMost: 105%,
      points: 2,
    }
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
    fails: keeps
