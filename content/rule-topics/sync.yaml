title: Fences and threads
order: 2
about: >-
  What puts one thing before another, between threads, and between the CPU and the
  GPU.
chapter: fences
rules:
  CORRUPTED_MULTITHREADING:
    title: Two threads use one list or allocator
    id: 18
    fix: >-
      Give each thread its own list and allocator, or hand them over under a mutex.
    required: >-
      The device and its queues may be called from any thread at any time. A list or
      an allocator has no lock inside, so only one thread may be in it at once.
      Handing it from one thread to another is fine, if a mutex or a join orders the
      two.
    outcome: undefined
    real: >-
      The threads race on the driver's write position. Commands are lost or torn,
      and the process may crash in the driver, or the GPU hang, long afterwards.
    layer: >-
      It can only notice two threads that are inside at the same instant, which is
      rare. The model objects whenever nothing orders them.
    example: >-
      The main thread records while its worker may be recording too. Moving the call
      after `join` orders them. To record in parallel, give each thread a list and
      an allocator.
    views: [timeline]
    chapter: multithreaded-recording
    docs: [efficiency, recording]
    see: [DATA_RACE, COMMAND_ALLOCATOR_CONTENTION]
    phrases: ['Two threads were found to be executing']
    edits:
      - find: |
          worker.join();
          list.OMSetStencilRef(2);
        replace: |
          list.OMSetStencilRef(2);
          worker.join();

  FENCE_ZERO_WAIT:
    title: A wait for fence value 0
    id: 1424
    severity: warning
    fix: >-
      Signal values from 1 upwards, and skip the wait while there is nothing to wait
      for.
    required: >-
      A wait ends when the fence is at or above the value, and no fence is ever
      below 0. Each signal needs a new value, higher than the one that the fence was
      created with.
    outcome: harmless
    real: >-
      The wait ends at once. That is harmless if 0 stood for "never used". If the
      first frame really signals 0, that frame is unprotected, and its allocator is
      reset under it.
    layer: >-
      Only recent versions have this warning. Waiting for any other value that the
      fence has already passed is just as empty, and raises nothing.
    example: >-
      The program signals 0 and waits for 0. Counting from 1 makes the wait real.
    docs: ['ID3D12Fence::SetEventOnCompletion', sync]
    see: [COMMAND_ALLOCATOR_SYNC, DEADLOCK]
    phrases: ['fence value of zero']
    edits:
      - find: const value = 1;
        replace: const value = 0;

  DEADLOCK:
    title: Everyone is waiting for someone else
    fix: >-
      For each wait, find the call that should end it, and make sure that it is not
      stuck behind a wait itself.
    required: >-
      Every wait needs a signal that can still happen. A queue may wait for a value
      before anyone has signalled it, but that signal must not lie behind the wait:
      later on the same queue, or on a queue or thread that is itself waiting for
      this one. Mutexes must be taken in one order.
    outcome: hang
    real: >-
      `Wait` and `Signal` both return `S_OK`. The queue stops, the CPU soon blocks
      behind it, and the window freezes with the GPU idle. Do not count on a timeout
      to end it.
    layer: >-
      Pause in a debugger, and compare each fence's `GetCompletedValue` with the
      value that is waited for.
    example: >-
      The queue is told to wait for 1 and then to signal 1, and the main thread
      waits behind it. One queue is already in order, so the wait can simply go.
      Between two queues, submit the signal first, and no cycle can form.
    views: [timeline]
    docs: [sync, 'ID3D12CommandQueue::Wait']
    see: [ENDLESS_POLL, FENCE_ZERO_WAIT]
    edits:
      - find: |
          queue.Signal(fence, 1);
        replace: |
          queue.Wait(fence, 1);
          queue.Signal(fence, 1);

  ENDLESS_POLL:
    title: A loop polls something that will never change
    fix: >-
      Test for "at least", never for "equal": a fence can pass a value between two
      looks. Check that the value is signalled.
    required: >-
      Ask whether a fence has reached _at least_ your value. It does not stop for
      you to look: it can pass several values between two polls, and it jumps to
      `UINT64_MAX` if the device is removed. Something must also be going to signal
      that value.
    outcome: hang
    real: >-
      The thread spins for ever on one core. While the GPU is slow, each value stays
      long enough to be seen, so the hang appears on a faster machine or in a
      lighter scene.
    example: >-
      The queue signals 1 and then 2, and the loop waits to see exactly 1. With `<`
      it ends whenever it looks. Better still, sleep until the value comes.
    docs: ['ID3D12Fence::GetCompletedValue', sync]
    see: [DEADLOCK, STEP_LIMIT]
    edits:
      - find: while (fence.GetCompletedValue() < 1) {}
        replace: while (fence.GetCompletedValue() !== 1) {}

  DATA_RACE:
    title: Two threads share a plain variable
    fix: >-
      Hold one mutex around both accesses, make the value atomic, or give each thread
      its own.
    required: >-
      If one thread writes a variable and another reads or writes it, a mutex, an
      atomic or a join must put one access before the other. D3D12's thread-safe
      calls do nothing for your own counters, pools and indices.
    outcome: undefined
    real: >-
      This is undefined in C++ itself. Typically an update is lost, so two threads
      take the same descriptor slot, allocator or fence value, and the damage shows
      up as one of the other rules.
    layer: >-
      It never sees your variables. A thread sanitiser can, if you test that code on
      a platform that has one.
    example: >-
      Two threads run `next++`, which is a read and then a write, so both can get
      slot 0. An atomic makes it one step. A fence counter needs more than that:
      take the value and call `Signal` under one mutex.
    chapter: multithreaded-recording
    docs: [efficiency]
    see: [CORRUPTED_MULTITHREADING, ASSERTION_FAILED]
    edits:
      - find: |
          const next = new Atomic(0);
          const takeSlot = () => next.fetch_add(1);
        replace: |
          let next = 0;
          const takeSlot = () => next++;
