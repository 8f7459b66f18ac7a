kind: sync
title: Upload without stopping
chapter: texture-upload
level: hard
minutes: 15
objectives:
  - Order a copy queue before a direct queue with a fence
  - Rely on promotion and decay in place of barriers
  - Free a staging buffer without stalling the CPU
prerequisites: [copy-row-by-row]
prompt: |
  A texture is uploaded on a copy queue, and shown from the direct queue. Make that
  safe, however late either queue runs. The upload must stay on the copy queue, and the
  staging buffer must still be released. On a slow GPU, where the copy takes about 4 ms, it
  must overlap the CPU's 20 ms of work, so that the program ends within 21 ms.
hints:
  - Which states does a copy queue know? What state is the texture in once its submission has ended?
  - One queue can wait for another without the CPU waiting for either.
  - Twenty milliseconds is plenty for the copy, and proves nothing. A wait for a value that has been reached costs no time.
explanation: |
  The barrier goes: the texture is promoted to `COPY_DEST`, decays to `COMMON`, and is
  promoted again on the direct queue. The copy queue signals a fence, which serves
  twice. `queue.Wait` orders the two queues. The CPU waits for the same value before it
  frees the buffer, but only after its other work, when the copy has long finished.
solution:
  - find: "copyList.ResourceBarrier([Transition(texture, COPY_DEST, READABLE)]);\n"
    replace: ''
  - find: 'copyQueue.ExecuteCommandLists([copyList]);'
    replace: "copyQueue.ExecuteCommandLists([copyList]);\ncopyQueue.Signal(copied, 1);\nqueue.Wait(copied, 1);"
  - find: 'staging.Release();'
    replace: "copied.SetEventOnCompletion(1, null);\nstaging.Release();"
second:
  - find: 'copied.SetEventOnCompletion(1, null);'
    replace: |-
      const done = CreateEvent();
      if (copied.GetCompletedValue() < 1) {
        copied.SetEventOnCompletion(1, done);
        WaitForSingleObject(done, INFINITE);
      }
checks:
  - { check: safe, points: 2, steady: true }
  - { check: sameWork, queue: COPY, gpuSpeed: 0.01 }
  - check: measure
    id: released
    title: Releases the staging buffer
    of: uploadBytes
    gpuSpeed: 0.0005
    points: 0
    atMost: 0
  - check: measure
    title: The copy overlaps the CPU's work
    of: totalTime
    atMost: 105%
    gpuSpeed: 0.01
    advice: Let the direct queue do the waiting.
wrong:
  - why: Makes the CPU wait in place of the direct queue.
    answer:
      [
        {
          find: 'queue.Wait(copied, 1);',
          replace: 'copied.SetEventOnCompletion(1, null);',
        },
      ]
    fails: measure
  - why: Trusts that the copy is over after twenty milliseconds.
    answer: [{ find: "copied.SetEventOnCompletion(1, null);\n", replace: '' }]
    fails: safe
    rule: OBJECT_DELETED_WHILE_STILL_IN_USE
  - why: Relies on the order of submission.
    answer: [{ find: 'queue.Wait(copied, 1);', replace: '' }]
    fails: safe
alsoRight:
  'copyQueue.Signal(copied, 1) -> copyQueue.Signal(copied, 2)': A wait for 1 is satisfied by 2.
  'drop list.ResourceBarrier([Transition(backBuffer, PRESENT, COPY_DEST)])': PRESENT is COMMON, from which a copy promotes.
