title: Waits that never end
picture: A round field of hexagonal pillars, rippling outwards in rings from gold to violet.
program: ../command-allocators/ring.ts
shaders: [scene.hlsl]
views: [timeline]
show: { at: function waitFor, picture: false }
pictureFrame: 12
edits:
  - find: "  waitFor(lastUse[slot]);\n"
    replace: "  if (frame % 90 === 0) work(25); // The game loads something.\n  waitFor(lastUse[slot]);\n"
misuses:
  - id: never-signalled
    name: wait for a value never signalled
    edits:
      - { find: 'waitFor(lastUse[slot])', replace: waitFor(frame) }
    rule: DEADLOCK
    changesPicture: true
    shows: nothing
    explanation: Only this thread would ask for that signal, further down, and it is asleep.
  - id: equality
    name: poll for equality
    edits:
      - find: |2
            if (fence.GetCompletedValue() >= value) return;
            fence.SetEventOnCompletion(value, done);
            WaitForSingleObject(done, INFINITE);
        replace: |2
            while (fence.GetCompletedValue() !== value) Sleep(0);
    rule: ENDLESS_POLL
    changesPicture: false
    explanation: It works until the CPU is late once. By then the fence has gone past the value, and will never equal it.
