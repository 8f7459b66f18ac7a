title: A frame loop in C++
picture: A round field of hexagonal pillars, rippling outwards in rings from gold to violet.
program: frame-loop.cpp
shaders: [scene.hlsl]
views: [timeline, memory]
show: { at: for (UINT64, views: [] }
misuses:
  - id: no-wait
    name: reset while the GPU executes
    edits:
      - find: "        ThrowIfFailed(fence->SetEventOnCompletion(frame, nullptr));\n"
        replace: ''
    rule: COMMAND_ALLOCATOR_SYNC
    changesPicture: true
    explanation: The CPU records each frame over commands that the GPU has yet to read.
