title: One thread records, another submits
picture: A round field of hexagonal pillars, rippling outwards in rings from gold to violet.
program: hand-over.ts
shaders: [scene.hlsl]
views: [timeline]
rows: { timeline: 3 }
show: { at: function recorder, picture: false }
check: { frames: 3 }
misuses:
  - id: plain-flag
    name: hand over with a plain variable
    edits:
      - { find: const recorded = new Atomic(0), replace: let recorded = 0 }
      - { find: recorded.store(frame), replace: recorded = frame }
      - { find: recorded.load(), replace: recorded }
    rule: DATA_RACE
    changesPicture: false
    explanation: Nothing orders the two threads. In C++, the compiler may read the variable once and spin for ever.
  - id: by-the-clock
    name: hand over by the clock
    edits:
      - find: 'while (recorded.load() < frame) Sleep(1);'
        replace: 'Sleep(20); // The recorder is surely done by now.'
    rule: CORRUPTED_MULTITHREADING
    changesPicture: false
    explanation: The two threads never meet in this run. Nothing says that they cannot.
