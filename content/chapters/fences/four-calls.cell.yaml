title: Two signals and two waits
picture: A round field of hexagonal pillars, rippling outwards in rings from gold to violet.
program: four-calls.ts
shaders: [scene.hlsl]
views: [timeline]
pace: 0.01
show: { at: for (let, picture: false }
misuses:
  - id: wait-first
    name: each waits for the other
    edits:
      - find: "  ready.Signal(frame); // The CPU signals.\n  drawn.SetEventOnCompletion(frame, null); // The CPU waits."
        replace: "  drawn.SetEventOnCompletion(frame, null); // The CPU waits.\n  ready.Signal(frame); // The CPU signals."
    rule: DEADLOCK
    changesPicture: true
    shows: nothing
    explanation: The GPU waits for a signal that the CPU will give once the GPU has finished.
  - id: own-signal
    name: a queue waits for itself
    edits:
      - { find: queue.Wait(ready, replace: queue.Wait(drawn }
    rule: DEADLOCK
    changesPicture: true
    shows: nothing
    explanation: The signal that would end the wait stands behind it in the same queue.
