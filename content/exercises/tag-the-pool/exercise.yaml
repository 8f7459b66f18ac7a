kind: sync
title: Guard the pool
chapter: multithreaded-recording
level: medium
minutes: 15
objectives:
  - Protect a pool from other threads and from the GPU
prerequisites: [two-frames-in-flight]
prompt: |
  Two threads take their allocators from this pool, and it has no defences at all.
  Make the program safe. The threads must still do all their work, and record side by side
  while the GPU draws the frame before. Create no more than four allocators of your own, and
  reuse their memory.
hints:
  - Who else may be using the pool? Who else may be using an allocator that is in it?
  - Give `retire` the frame's fence value, and keep it with the allocator.
  - Under a `Mutex`, take the oldest entry only if `GetCompletedValue` has reached its value.
explanation: |
  The lock makes checking and taking one step, so that two threads cannot take the same
  entry. The tag keeps an allocator in the pool until the GPU has finished with it. The
  frame loop's wait limits the pool to two threads times two frames. Here the main
  thread retires while it is alone, so only `acquire` needs the lock.
solution:
  - find: 'const pool: ID3D12CommandAllocator[] = [];'
    replace: "const lock = new Mutex();\nconst pool: { allocator: ID3D12CommandAllocator; lastUse: number }[] = [];"
  - find: '  return pool.shift() ?? device.CreateCommandAllocator(DIRECT);'
    replace: |2-
        lock.lock();
        const ready = pool.length > 0 && pool[0].lastUse <= fence.GetCompletedValue();
        const found = ready ? pool.shift() : undefined;
        lock.unlock();
        return found?.allocator ?? device.CreateCommandAllocator(DIRECT);
  - find: "ID3D12CommandAllocator) {\n  pool.push(allocator);"
    replace: "ID3D12CommandAllocator, lastUse: number) {\n  pool.push({ allocator, lastUse });"
  - { find: retire(allocator);, replace: 'retire(allocator, frame);' }
second:
  from: starter
  edits:
    - find: 'const pool: ID3D12CommandAllocator[] = [];'
      replace: 'const pool = [0, 1, 2, 3].map(() => device.CreateCommandAllocator(DIRECT));'
    - { find: "  taken[part] = acquire();\n", replace: '' }
    - {
        find: '  const helper',
        replace: "  taken[0] = acquire();\n  taken[1] = acquire();\n  const helper",
      }
checks:
  - { check: safe, points: 3, steady: true, frames: 4, steps: 4000 }
  - { check: sameWork }
  - check: measure
    id: memory
    title: At most four allocators, besides the four that `present` makes
    of: allocators
    points: 0
    long: true
    gpuSpeed: 0.2
    frames: 40
    atMost: 8
    advice: This check has a slow GPU, which the CPU must not get far ahead of.
  - check: measure
    id: reuse
    title: Reuses its allocator memory
    of: allocatorRecords
    points: 0
    long: true
    atMost: 300%
  - check: measure
    id: overlap
    title: The threads and the GPU overlap
    of: frameTime
    points: 0
    long: true
    atMost: 105%
wrong:
  - why: Has the lock, and no tags.
    answer:
      [{ find: ' && pool[0].lastUse <= fence.GetCompletedValue()', replace: '' }]
    fails: safe
    rule: COMMAND_ALLOCATOR_SYNC
  - why: Has the tags, and no lock.
    answer:
      - { find: "  lock.lock();\n", replace: '' }
      - { find: "  lock.unlock();\n", replace: '' }
    fails: safe
    rule: DATA_RACE
  - why: Never takes anything from the pool.
    answer: { from: starter, edits: [{ find: 'pool.shift() ?? ', replace: '' }] }
    fails: memory
  - why: Waits for the GPU before it returns the allocators.
    answer:
      - find: '  for (const allocator of taken)'
        replace: "  fence.SetEventOnCompletion(frame, null);\n  for (const allocator of taken)"
    fails: overlap
alsoRight:
  'ready = pool.length > 0 -> ready = pool.length > 1': With four allocators in the pool, two are always left.
  'frame > 2 -> frame >= 2': Adds a wait for 0, which is over at once.
  'frame > 2 -> frame > 1': Adds a wait for 0, which is over at once.
