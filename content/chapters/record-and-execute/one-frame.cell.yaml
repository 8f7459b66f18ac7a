title: One frame, slowed down
picture: A round field of hexagonal pillars, in rings from gold to violet.
program: one-frame.ts
shaders: [scene.hlsl]
views: [timeline, memory]
explore: none
pace: 0.0025
span: 17
pictureFrame: 1
show: { at: const list, code: false }
misuses:
  - id: no-submit
    name: record, but do not submit
    edits:
      - { find: "queue.ExecuteCommandLists([list]);\n", replace: '' }
    rule: none
    changesPicture: true
    shows: nothing
    explanation: The commands lie in the allocator, and nobody reads them. That is legal, so nothing is reported.
  - id: no-close
    name: submit without closing
    edits:
      - { find: "list.Close();\n", replace: '' }
    rule: EXECUTECOMMANDLISTS_OPENCOMMANDLIST
    changesPicture: true
    shows: nothing
    explanation: An open list has no end yet. The runtime removes the device rather than run it.
  - id: close-first
    name: record after closing
    edits:
      - find: "drawScene(list, 1);\nlist.Close();"
        replace: "list.Close();\ndrawScene(list, 1);"
    rule: COMMAND_LIST_CLOSED
    changesPicture: true
    shows: nothing
    explanation: A closed list takes no commands. The GPU is handed an empty recording.
