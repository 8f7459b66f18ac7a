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
  calls of `Release`, so that it ends cleanly on every schedule.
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
  - check: keeps
    title: Keeps both loops, and releases the buffers
    text:
      - 'const worker = new Thread(simulate); for (let frame = 1; running(); frame++) { direct.queue.Wait(compute.fence, frame); submit(direct, frame, bodies[frame % 2], picture); lastFrame = frame; }'
      - 'for (let step = 1; !quit.load(); step++) {'
      - 'queue.ExecuteCommandLists([list]);'
      - "for (const buffer of [...bodies, picture]) buffer.Release(); output('frames', lastFrame);"
  - { check: sameOutputs, points: 0 }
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
