title: A pool that looks safe
program: published-pool.ts
views: [timeline, memory]
rows: { timeline: 4, memory: 4 }
pace: 0.02
show: { at: function worker, code: false, views: [timeline] }
check: { frames: 2 }
expect: DEADLOCK
misuses:
  - id: newest-first
    name: hand out the newest allocator
    edits:
      - { find: pool.shift(), replace: pool.pop() }
    rule: COMMAND_ALLOCATOR_SYNC
    changesPicture: false
    explanation: In a correct pool, every allocator is free. This pool holds some that the GPU still needs.
  - id: plain-counter
    name: use a plain counter
    edits:
      - { find: const counter = new Atomic(1), replace: let counter = 1 }
      - { find: 'Signal(fence, counter.load())', replace: 'Signal(fence, counter)' }
      - { find: 'Completion(counter.load(),', replace: 'Completion(counter,' }
      - { find: counter.fetch_add(1), replace: counter++ }
    rule: DATA_RACE
    changesPicture: false
    explanation: This has both faults of the atomic version, and a data race as well.
