title: One fence, shared properly
program: published-pool.ts
views: [timeline, memory]
rows: { timeline: 4, memory: 2 }
pace: 0.02
show: { at: const submitLock, views: [timeline] }
check: { frames: 1 }
edits:
  - { find: new Atomic(1), replace: new Atomic(0) }
  - { find: pool.shift(), replace: pool.pop() }
  - find: 'function worker() {'
    replace: |-
      const submitLock = new Mutex();

      function submit(list: ID3D12GraphicsCommandList) {
        submitLock.lock();
        queue.ExecuteCommandLists([list]);
        const value = counter.fetch_add(1) + 1;
        queue.Signal(fence, value);
        submitLock.unlock();
        return value;
      }

      function worker() {
  - find: |2
          queue.ExecuteCommandLists([list]);

          queue.Signal(fence, counter.load());
          fence.SetEventOnCompletion(counter.load(), done);
    replace: |2
          const value = submit(list);
          fence.SetEventOnCompletion(value, done);
  - { find: "    counter.fetch_add(1);\n", replace: '' }
misuses:
  - id: one-counter
    name: share the counter without the lock
    edits:
      - { find: "  submitLock.lock();\n", replace: '' }
      - { find: "  submitLock.unlock();\n", replace: '' }
    rule: DEADLOCK
    changesPicture: false
    explanation: Each value is used once, but they can reach the queue out of order. Press “Find a race”.
  - id: one-event
    name: share one event
    edits:
      - find: "function worker() {\n  const list = device.CreateCommandList1(0, DIRECT);\n  const done = CreateEvent();\n"
        replace: "const done = CreateEvent();\n\nfunction worker() {\n  const list = device.CreateCommandList1(0, DIRECT);\n"
    rule: COMMAND_ALLOCATOR_SYNC
    changesPicture: false
    explanation: The event wakes one thread, and does not know whose value it was set for.
