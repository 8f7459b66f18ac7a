kind: shader
title: A ragged last tile
chapter: n-body-kernel
level: medium
minutes: 15
objectives:
  - Make a tiled kernel right for any count, without relying on what lies past the end
prompt: |
  This tiled kernel is right only when `count` is a multiple of 32. Its buffers are
  longer than `count`, and what lies beyond belongs to somebody else. Make it right
  for any count: nothing past `count` may pull, and nothing past it may be written.
  Keep the tiling: a group fetches every tile from the buffer once, and its threads
  share it.
hints:
  - There are two faults. One is in what is read, and one in what is written.
  - A spare thread cannot return early, because the others need it at the barriers.
  - Loading zeros only moves the phantoms to the origin. How many bodies does the last tile really hold?
explanation: |
  The inner loop stops at the last real body, and only the final write is guarded. All
  threads still load, and reach both barriers. Another way keeps the loop's length
  constant, which suits a compiler: put the spare bodies so far away that they do not pull.
solution:
  - { find: 'i < TILE;', replace: 'i < min(TILE, count - start);' }
  - {
      find: '  accelerations[id.x] =',
      replace: '  if (id.x < count) accelerations[id.x] =',
    }
second:
  - { find: 'min(TILE, count - start)', replace: TILE }
  - {
      find: '= positions[start + thread]',
      replace: '= start + thread < count ? positions[start + thread] : 1e9',
    }
checks:
  - check: kernel
    id: ragged
    title: Is right for 70 bodies
    entry: CSMain
    threads: 70
    constants: { count: 70 }
    atMost: { bufferReads: 6912, bufferWrites: 840 }
    floor: 1
    buffers:
      &buffers {
        positions: { count: 96, range: [-1, 1] },
        accelerations: { count: 96 },
      }
  - {
      check: kernel,
      id: few,
      title: Is right for 5 bodies,
      entry: CSMain,
      threads: 5,
      constants: { count: 5 },
      floor: 1,
      buffers: *buffers,
    }
  - check: kernel
    id: whole
    title: Is still right for 64 bodies, and still tiled
    points: 0
    entry: CSMain
    threads: 64
    constants: { count: 64 }
    floor: 1
    buffers: *buffers
    atMost: { bufferReads: 4608 }
wrong:
  - why: Loads zeros past the end, which pull from the origin.
    answer:
      - { find: 'min(TILE, count - start)', replace: TILE }
      - {
          find: '= positions[start + thread]',
          replace: '= start + thread < count ? positions[start + thread] : 0',
        }
    fails: ragged
  - why: Lets the spare threads write.
    answer: [{ find: 'if (id.x < count) ', replace: '' }]
    fails: ragged
  - why: Takes the last tile's length as a remainder, which is zero when the tile is full.
    answer:
      [
        {
          find: 'min(TILE, count - start)',
          replace: '(start + TILE < count ? TILE : count % TILE)',
        },
      ]
    fails: whole
  - why: Does without the tile.
    answer:
      [{ find: 'pull(here, tile[i])', replace: 'pull(here, positions[start + i])' }]
    fails: ragged
  - why: Lets the spare threads write back what they find.
    answer:
      - find: 'if (id.x < count) accelerations[id.x] = sum'
        replace: 'accelerations[id.x] = id.x < count ? sum : accelerations[id.x]'
    fails: ragged
alsoRight:
  'start < count -> start <= count': The extra tile has no bodies in it.
