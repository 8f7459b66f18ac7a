kind: shader
title: The missing barrier
chapter: n-body-kernel
level: easy
minutes: 10
objectives:
  - Put a group barrier between a write to shared memory and another thread's read
prompt: |
  Each group of this kernel adds up 64 masses in `groupshared` memory, halving the
  number of partial sums at every step. On a GPU that runs all 64 threads in lockstep
  it may even work. Make it right on every GPU, and keep the halving: no thread may
  read more than 16 numbers, where the starter's first thread reads 14.
hints:
  - Thread 0 reads `partial[32]`. What makes sure that thread 32 has written it?
  - Every step reads what other threads wrote in the step before.
  - All threads must reach `GroupMemoryBarrierWithGroupSync()`, so it cannot go inside the `if`.
explanation: |
  One barrier at the top of the loop separates each step's reads from the writes
  before them, the first load included. None is needed after the last step, because
  thread 0 then reads only what it wrote itself.
solution:
  - find: '    if (lane < stride) {'
    replace: "    GroupMemoryBarrierWithGroupSync();\n    if (lane < stride) {"
second:
  from: starter
  edits:
    - {
        find: 'masses[id.x];',
        replace: "masses[id.x];\n  GroupMemoryBarrierWithGroupSync();",
      }
    - {
        find: "    }\n  }",
        replace: "    }\n    GroupMemoryBarrierWithGroupSync();\n  }",
      }
checks:
  - check: kernel
    title: Gives the right sums by halving, with no race
    entry: CSMain
    threads: 256
    buffers: { masses: { count: 256, range: [1, 2] }, sums: { count: 4 } }
    atMost: { threadReads: 64 }
wrong:
  - why: Has a barrier after the load, and none between the steps.
    answer:
      from: starter
      edits:
        [
          {
            find: 'masses[id.x];',
            replace: "masses[id.x];\n  GroupMemoryBarrierWithGroupSync();",
          },
        ]
    fails: kernel
    rule: GROUP_RACE
  - why: Leaves all the adding to one thread.
    answer:
      - { find: 'stride = 32', replace: 'stride = 0' }
      - find: 'if (lane == 0) sums[group.x] = partial[0];'
        replace: |-
          GroupMemoryBarrierWithGroupSync();
            float sum = 0;
            for (uint i = 0; i < 64 && lane == 0; i++) sum += partial[i];
            if (lane == 0) sums[group.x] = sum;
    fails: kernel
