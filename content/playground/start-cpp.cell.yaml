title: C++
picture: A round field of hexagonal pillars, rippling outwards in rings from gold to violet.
program: ../reference/frame-loop.cpp
shaders: [scene.hlsl]
views: [timeline, memory]
misuses:
  - id: no-wait
    name: no wait for the fence
    edits:
      - find: "        ThrowIfFailed(fence->SetEventOnCompletion(frame, nullptr));\n"
        replace: ''
    rule: COMMAND_ALLOCATOR_SYNC
    changesPicture: true
    explanation: The CPU records the next frame over the commands that the GPU is still reading.
