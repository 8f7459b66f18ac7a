kind: shader
title: Add up the slices
chapter: n-body-kernel
level: hard
minutes: 20
objectives:
  - Combine the partial sums of several threads through shared memory, without a race
prompt: |
  To fill a large GPU, this kernel gives each body eight threads, and each sums an eighth
  of the pulls. Its last line is a race: all eight read, add and write the same element.

  Each thread must still sum only its eighth. Combine the sums in `groupshared` memory, so
  that each body's acceleration is written once. The buffer starts out holding old values,
  and those past `count` must be left as they are.
hints:
  - Give every thread its own element of a shared array.
  - Which values of `thread` work on the same body? They are not neighbours.
  - Store, pass a barrier, and let slice 0 add up the elements that lie `BODIES` apart.
explanation: |
  Each thread writes only its own element, and the barrier orders all of those writes
  before any read. One thread for each body then adds eight values. With many more
  slices a tree is faster, halving the sums at each level, with a barrier for each.
solution:
  - {
      find: '#define SLICES 8',
      replace: "#define SLICES 8\ngroupshared float3 partial[BODIES * SLICES];",
    }
  - find: '  accelerations[body] += sum;'
    replace: |2-
        partial[thread] = sum;
        GroupMemoryBarrierWithGroupSync();
        if (slice > 0 || body >= count) return;
        for (uint s = 1; s < SLICES; s++) sum += partial[thread + s * BODIES];
        accelerations[body] = sum;
second:
  from: starter
  edits:
    - {
        find: '#define SLICES 8',
        replace: "#define SLICES 8\ngroupshared float3 sums[SLICES][BODIES];",
      }
    - find: '  accelerations[body] += sum;'
      replace: |2-
          uint column = thread % BODIES;
          sums[slice][column] = sum;
          for (uint apart = SLICES / 2; apart > 0; apart /= 2) {
            GroupMemoryBarrierWithGroupSync();
            if (slice < apart) sums[slice][column] += sums[slice + apart][column];
          }
          if (slice == 0 && body < count) accelerations[body] = sums[0][column];
checks:
  - check: kernel
    title: Is right for 170 bodies, shares out the work, and writes each result once
    entry: CSMain
    threads: 1376
    constants: { count: 170 }
    floor: 1
    buffers:
      positions: { count: 176, range: [-1, 1] }
      accelerations: { count: 176, range: [5, 9] }
    atMost: { threadReads: 480, bufferWrites: 2040 }
wrong:
  - why: Has no barrier.
    answer: [{ find: "  GroupMemoryBarrierWithGroupSync();\n", replace: '' }]
    fails: kernel
    rule: GROUP_RACE
  - why: Adds up neighbouring threads, which work on different bodies.
    answer: [{ find: 'thread + s * BODIES', replace: 'thread + s' }]
    fails: kernel
  - why: Writes past the last body.
    answer: [{ find: ' || body >= count', replace: '' }]
    fails: kernel
  - why: Lets all eight threads write the result.
    answer:
      - { find: 'slice > 0 || ', replace: '' }
      - { find: 'uint s = 1', replace: 'uint s = 0' }
      - { find: 'partial[thread + s', replace: 'partial[thread % BODIES + s' }
      - {
          find: 'partial[thread] = sum;',
          replace: 'partial[thread] = sum; sum = 0;',
        }
    fails: kernel
  - why: Takes groupshared memory to start at zero.
    answer: [{ find: 'partial[thread] = sum', replace: 'partial[thread] += sum' }]
    fails: kernel
  - why: Shares the work among four of the eight threads.
    answer:
      - {
          find: 'other < count; other += SLICES',
          replace: 'other < count && slice < 4; other += 4',
        }
    fails: kernel
  - why: Adds to the old value.
    answer:
      [{ find: 'accelerations[body] = sum', replace: 'accelerations[body] += sum' }]
    fails: kernel
alsoRight:
  'count - 1 -> count - 0': Only threads that write nothing read that position.
