kind: sync
title: Two bakers, one queue
chapter: multithreaded-recording
level: hard
minutes: 20
objectives:
  - Give each submission a fence value that stands for it alone
prerequisites: [wait-for-ever]
prompt: |
  Two threads bake pictures on one queue. Each has its own allocator, and waits for the
  GPU after every job. Make the program safe on every schedule. Every job must still
  be run, the threads must still work side by side, and each must reuse its
  allocator's memory.
hints:
  - The threads share three things besides the queue. Which of them may they share?
  - An atomic counter removes the data race. Does it keep the signals in order?
  - Submit, take a value and signal under one lock. Wait outside it, for your own copy of the value, with no shared event.
explanation: |
  A value must follow its own work into the queue, and be higher than those before it,
  so the submission, the increment and the signal are one step. The wait then uses a
  local copy, and an event of its own or none. Giving each thread its own fence and
  counter works as well, and needs no lock.
solution:
  - {
      find: "const done = CreateEvent();\n",
      replace: "const lock = new Mutex();\n",
    }
  - find: |2
        queue.ExecuteCommandLists([list]);
        queue.Signal(fence, counter);
        fence.SetEventOnCompletion(counter, done);
        WaitForSingleObject(done, INFINITE);
        counter++;
    replace: |2
        lock.lock();
        queue.ExecuteCommandLists([list]);
        const value = counter++;
        queue.Signal(fence, value);
        lock.unlock();
        fence.SetEventOnCompletion(value, null);
second:
  from: starter
  edits:
    - {
        find: '  const list =',
        replace: "  const own = device.CreateFence(0);\n  const list =",
      }
    - find: '    submitAndWait(list);'
      replace: "    queue.ExecuteCommandLists([list]);\n    queue.Signal(own, job);\n    own.SetEventOnCompletion(job, null);"
checks:
  - { check: safe, points: 4, steady: true, frames: 2, steps: 14000 }
  - { check: sameWork, anyOrder: true }
  - check: measure
    id: reuse
    title: Reuses its allocator memory
    of: allocatorRecords
    points: 0
    long: true
    atMost: 300%
  - check: measure
    id: overlap
    title: The threads overlap
    of: totalTime
    points: 0
    long: true
    atMost: 110%
wrong:
  - why: Makes the counter atomic, and takes no lock.
    answer:
      - { find: let counter = 1, replace: const counter = new Atomic(1) }
      - { find: counter++, replace: counter.fetch_add(1) }
      - { find: "  lock.lock();\n", replace: '' }
      - { find: "  lock.unlock();\n", replace: '' }
    fails: safe
    rule: DEADLOCK
  - why: Still shares the event.
    answer:
      - { find: let counter, replace: "const done = CreateEvent();\nlet counter" }
      - {
          find: 'value, null);',
          replace: "value, done);\n  WaitForSingleObject(done, INFINITE);",
        }
    fails: safe
  - why: Runs the threads one after the other.
    answer:
      [{ find: "bake(1);\nhelper.join();", replace: "helper.join();\nbake(1);" }]
    fails: overlap
alsoRight:
  'drop helper.join()': Here a program ends when its last thread does.
