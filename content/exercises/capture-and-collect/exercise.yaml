kind: sync
title: Capture and collect
chapter: multithreaded-recording
level: medium
minutes: 15
objectives:
  - Find what threads share through a lambda, and submit their lists in a fixed order
prompt: |
  Three threads record a part of the frame each, into lists of their own. Yet
  `submitFrame` has two data races. Remove them.

  The parts must reach the queue in order, since part 0 clears the picture. The threads
  must still work side by side, each with its `work`, and go on reusing their
  allocators' memory.
hints:
  - What does `[&]` give a thread that starts late, when the loop has moved on?
  - A mutex around `push_back` ends that race. In what order do the lists then arrive?
  - Give the vector its size first, and let each thread write only its own element.
explanation: |
  `[&]` captures `part` by reference, so each thread reads the loop's counter while the
  loop changes it, or after it has gone. Capture it by value.

  `push_back` changes the vector itself, so two at once race. A mutex would make that
  safe and leave the lists in the order in which the threads finish, with the clear
  last. Different elements of a vector are different objects, so threads may write one
  each with no lock, and `join` makes their writes visible to the thread that submits.
solution:
  - { find: '> lists;', replace: '> lists(PARTS);' }
  - { find: '[&]', replace: '[&, part]' }
  - find: lists.push_back(recorders[part].record(frame, part));
    replace: lists[part] = recorders[part].record(frame, part);
second:
  from: starter
  edits:
    - find: |-
        threads.emplace_back([&] {
                    lists.push_back(recorders[part].record(frame, part));
                });
      replace: threads.emplace_back(&Recorder::record, &recorders[part], frame, part);
    - find: '    for (std::thread& thread : threads) thread.join();'
      replace: |2-
            for (UINT part = 0; part < PARTS; part++) {
                threads[part].join();
                lists.push_back(recorders[part].list.Get());
            }
checks:
  - { check: safe, points: 3, steady: true, frames: 2, steps: 8000 }
  - { check: sameWork, frames: 40 }
  - check: measure
    id: overlap
    title: The threads overlap
    of: frameTime
    points: 0
    long: true
    frames: 40
    atMost: 110%
  - check: measure
    id: reuse
    title: Reuses its allocator memory
    of: allocatorRecords
    points: 0
    long: true
    frames: 40
    atMost: 300%
wrong:
  - why: Captures by value, and still pushes from every thread.
    answer: { from: starter, edits: [{ find: '[&]', replace: '[&, part]' }] }
    fails: safe
    rule: DATA_RACE
  - why: Pushes under a mutex, so the lists come in the order in which they are finished.
    answer:
      from: starter
      edits:
        - {
            find: '#include <thread>',
            replace: "#include <mutex>\n#include <thread>",
          }
        - { find: '[&]', replace: '[&, part]' }
        - find: lists.push_back(recorders[part].record(frame, part));
          replace: |-
            ID3D12CommandList* list = recorders[part].record(frame, part);
            static std::mutex mutex;
            std::lock_guard<std::mutex> lock(mutex);
            lists.push_back(list);
    fails: sameWork
  - why: Joins each thread as soon as it has started.
    answer:
      from: starter
      edits:
        - { find: '        });', replace: '        }).join();' }
        - {
            find: "    for (std::thread& thread : threads) thread.join();\n",
            replace: '',
          }
    fails: overlap
