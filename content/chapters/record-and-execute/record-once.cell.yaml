title: Record once, execute for ever
picture: A round field of hexagonal pillars, in rings from gold to violet. It does not move.
program: record-once.ts
shaders: [scene.hlsl]
views: [timeline, memory]
explore: none
pace: 0.01
pictureFrame: 3
show: { at: const list, views: [timeline] }
misuses:
  - id: overlap
    name: submit it again while it runs
    edits:
      - { find: "  fence.SetEventOnCompletion(frame, null);\n", replace: '' }
    rule: COMMAND_LIST_SYNC
    changesPicture: false
    explanation: A recording may run many times, but each run must end before the next is submitted.
