title: Four frames, then quit
picture: A round field of hexagonal pillars, rippling outwards in rings from gold to violet.
program: ../command-allocators/ring.ts
shaders: [scene.hlsl]
views: [timeline]
pace: 0.01
span: 46
pictureFrame: 4
show: { at: list.Reset, picture: false }
edits:
  - { find: running(), replace: frame <= 4 && running() }
  - find: "  lastUse[slot] = frame;\n}\n"
    replace: |2
        lastUse[slot] = frame;
      }

      waitFor(Math.max(...lastUse));
      for (const allocator of allocators) allocator.Release();
misuses:
  - id: no-flush
    name: quit with frames in flight
    edits:
      - { find: "waitFor(Math.max(...lastUse));\n", replace: '' }
    rule: OBJECT_DELETED_WHILE_STILL_IN_USE
    changesPicture: true
    shows: an earlier frame
    explanation: The loop has ended, but its last two frames have not.
