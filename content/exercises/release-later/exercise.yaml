kind: sync
title: Release it later
chapter: fences
level: medium
minutes: 18
objectives:
  - Free a resource after its last use, without stalling
prerequisites: [two-frames-in-flight]
prompt: |
  Each frame loads a tile of terrain into a new buffer of 1 MB, has the GPU copy from
  it, and releases it. Make that safe. Keep all the work, the overlap of the two
  processors and the reuse of the allocators' memory, and never hold more than three tiles
  at once.
hints:
  - When is the copy recorded, and when does it run?
  - The loop already waits. What does that wait prove about the tiles?
  - Keep each tile with its frame's number, and release it when the fence has reached that.
explanation: |
  The list holds the tile's address and no reference, so the tile must live until its
  frame has finished. No new wait is needed. Keep it on a list with its fence value and
  release what the fence has passed, or keep it beside the frame's allocator and
  release it after the wait that frees both.
solution:
  - find: 'for (let frame'
    replace: "const retired: { tile: ID3D12Resource; lastUse: number }[] = [];\n\nfor (let frame"
  - find: '  const tile = loadTile(frame);'
    replace: |2-
        const finished = fence.GetCompletedValue();
        while (retired.length > 0 && retired[0].lastUse <= finished)
          retired.shift()!.tile.Release();
        const tile = loadTile(frame);
  - {
      find: '  tile.Release();',
      replace: '  retired.push({ tile, lastUse: frame });',
    }
second:
  from: starter
  edits:
    - {
        find: 'for (let frame',
        replace: "const tiles: ID3D12Resource[] = [];\nfor (let frame",
      }
    - {
        find: '  tile.Release();',
        replace: "  tiles[frame % 2]?.Release();\n  tiles[frame % 2] = tile;",
      }
checks:
  - { check: safe, points: 3, steady: true }
  - { check: sameWork }
  - check: measure
    id: memory
    title: At most three tiles
    of: peakResourceBytes
    points: 0
    long: true
    gpuSpeed: 0.2
    atMost: 10248192 # The scene's six targets, the terrain, and three and a half tiles.
  - check: measure
    id: reuse
    title: Reuses its allocator memory
    of: allocatorRecords
    points: 0
    long: true
    atMost: 300%
  - check: measure
    id: overlap
    title: The CPU and the GPU overlap
    of: frameTime
    points: 0
    long: true
    atMost: 105%
wrong:
  - why: Never releases a tile.
    answer: { from: starter, edits: [{ find: "  tile.Release();\n", replace: '' }] }
    fails: memory
  - why: Flushes before each release.
    answer:
      from: starter
      edits:
        - find: '  tile.Release();'
          replace: "  fence.SetEventOnCompletion(frame, null);\n  tile.Release();"
    fails: overlap
  - why: Tags each tile with the frame before.
    answer: [{ find: 'lastUse: frame }', replace: 'lastUse: frame - 1 }' }]
    fails: safe
    rule: OBJECT_DELETED_WHILE_STILL_IN_USE
alsoRight:
  'frame > 2 -> frame >= 2': Adds a wait for 0, which is over at once.
  'frame > 2 -> frame > 1': Adds a wait for 0, which is over at once.
  'retired.length > 0 -> retired.length > 1': Keeps a tile for a frame longer, which makes three.
  'retired[0].lastUse <= finished -> retired[0].lastUse < finished': Keeps a tile for a frame longer, which makes three.
