kind: sync
title: Stop without hanging
chapter: async-compute
level: hard
minutes: 20
objectives:
  - Shut down two threads and two queues that wait for each other
prerequisites: [both-waits]
prompt: |
  The handshake here is right, and the way out is not: the program may hang, or free
  buffers that a queue is using. Change only what comes between the frame loop and the
  calls of `Release`, so that it draws every frame and ends cleanly on every schedule.
hints:
  - Where can the worker be asleep when it is told to quit? What would wake it?
  - If the worker quits early, who supplies the steps that the last frames wait for?
  - Drain the direct queue, set the flag, raise `direct.fence` from the CPU, join, and drain the compute queue.
explanation: |
  The frames need the worker, so they finish first. After that no frame will read a buffer
  again, so it is truthful to raise the direct fence from the CPU, which frees the steps
  that wait for frames that will never come. Joining the worker makes `lastStep` safe to
  read, and a wait for that value shows that the compute queue is done.
solution:
  - find: "quit.store(1);\nworker.join();"
    replace: |-
      direct.fence.SetEventOnCompletion(lastFrame, null);
      quit.store(1);
      direct.fence.Signal(lastFrame + 100);
      worker.join();
      compute.fence.SetEventOnCompletion(lastStep, null);
second:
  - {
      find: 'direct.fence.Signal(lastFrame + 100);',
      replace: 'direct.queue.Signal(direct.fence, 2 ** 40);',
    }
checks:
  - { check: safe, frames: 2, steps: 8000 }
  - { check: sameWork, queue: DIRECT, title: Draws every frame from its step }
  - check: measure
    id: released
    title: Releases the buffers
    of: resourceBytes
    points: 0
    long: true
    atMost: 0
  - check: measure
    id: reuse
    title: Reuses its allocator memory
    of: allocatorRecords
    points: 0
    long: true
    atMost: 300%
  - check: keeps
    title: Leaves both loops as they are
    text:
      - 'const worker = new Thread(simulate); for (let frame = 1; running(); frame++) { direct.queue.Wait(compute.fence, frame); submit(direct, frame, bodies[frame % 2], picture); lastFrame = frame; }'
      - 'for (let step = 1; !quit.load(); step++) { if (step > 2) compute.queue.Wait(direct.fence, step - 2); submit(compute, step, bodies[(step - 1) % 2], bodies[step % 2]); lastStep = step; if (step > 1) compute.fence.SetEventOnCompletion(step - 1, null); }'
wrong:
  - why: Tells the worker to quit while frames still need steps.
    answer:
      - find: "direct.fence.SetEventOnCompletion(lastFrame, null);\nquit.store(1);"
        replace: "quit.store(1);\ndirect.fence.SetEventOnCompletion(lastFrame, null);"
    fails: safe
    rule: DEADLOCK
  - why: Leaves steps waiting for frames that never come.
    answer: [{ find: 'direct.fence.Signal(lastFrame + 100);', replace: '' }]
    fails: safe
    rule: DEADLOCK
  - why: Joins the worker and takes that for the end of its queue's work.
    answer:
      [{ find: 'compute.fence.SetEventOnCompletion(lastStep, null);', replace: '' }]
    fails: safe
    rule: OBJECT_DELETED_WHILE_STILL_IN_USE
alsoRight:
  'lastFrame + 100 -> lastFrame + 99': Any value past the last step will do.
  'lastFrame + 100 -> lastFrame + 101': Any value past the last step will do.
  'n > 3 -> n >= 3': Adds a wait for 0, which is over at once.
  'n > 3 -> n > 2': Adds a wait for 0, which is over at once.
  'n - 3 -> n - 2': Waits for more than the allocator needs, and the queue still has work.
