title: Who goes first?
picture: A round field of hexagonal pillars, rippling outwards in rings from gold to violet.
program: parallel.ts
shaders: [scene.hlsl]
views: [timeline]
rows: { timeline: 5 }
# Nothing is reported, so nothing limits the flashing but this: at most five frames a second.
pace: 0.03
inputs: { threads: 3 }
show: { at: function record, code: false }
check: { frames: 3 }
edits:
  - find: 'work(17 / THREADS); // A much larger world to cull.'
    replace: 'work(4 + 2 * Math.sin(frame / 6 + 2 * part)); // Parts vary in cost.'
misuses:
  - id: own-submit
    name: each thread submits its own list
    edits:
      - find: "  lists[part].Close();\n"
        replace: "  lists[part].Close();\n  queue.ExecuteCommandLists([lists[part]]);\n"
      - { find: "  queue.ExecuteCommandLists(lists);\n", replace: '' }
    rule: none
    changesPicture: true
    explanation: Every call is legal. But part 0 clears the picture, and wipes out whatever was submitted before it.
  - id: no-join
    name: submit before joining
    edits:
      - find: "  for (const worker of workers) worker.join();\n  queue.ExecuteCommandLists(lists);"
        replace: "  work(3);\n  queue.ExecuteCommandLists(lists);\n  for (const worker of workers) worker.join();"
    rule: EXECUTECOMMANDLISTS_OPENCOMMANDLIST
    changesPicture: true
    shows: nothing
    explanation: The workers are still recording when the main thread submits their lists.
