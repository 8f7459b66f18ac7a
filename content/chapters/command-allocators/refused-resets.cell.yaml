title: Resets that the runtime notices
picture: A round field of hexagonal pillars, rippling outwards in rings from gold to violet.
program: one-allocator.ts
shaders: [scene.hlsl]
show: { at: for (let, picture: false }
explore: offer
misuses:
  - id: while-recording
    name: reset while recording
    edits:
      - find: "  allocator.Reset();\n  list.Reset(allocator, null);"
        replace: "  list.Reset(allocator, null);\n  allocator.Reset();"
    rule: COMMAND_ALLOCATOR_CANNOT_RESET
    changesPicture: true
    shows: nothing
    explanation: A list is writing into the allocator, so `Reset` fails with `E_FAIL`.
  - id: before-execute
    name: reset between Close and Execute
    edits:
      - {
          find: "  list.Close();\n",
          replace: "  list.Close();\n  allocator.Reset();\n",
        }
    rule: COMMAND_ALLOCATOR_RESET
    changesPicture: true
    shows: nothing
    explanation: The reset succeeds. Submitting a list whose memory has been taken away removes the device.
