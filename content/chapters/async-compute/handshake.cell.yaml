title: The handshake
picture: A wheel of eight straight spokes of light, orange at the hub and blue at the rim, turning step by step.
program: two-queues.ts
shaders: [wheel.hlsl, n-body/draw.hlsl]
includes: [n-body/body.hlsl]
assets:
  start: { module: wheel.asset.ts, args: [6400] }
inputs: { bodies: 6400 }
pace: 0.05
pictureFrame: 7
views: [timeline, statistics]
rows: { timeline: 4 }
show: { at: 'if (step > 2) queue.Wait', code: false, views: [timeline] }
check: { frames: 4 }
controls:
  - { kind: toggle, input: vsync, label: Vertical sync, value: false }
edits:
  - { find: "'tiled.hlsl'", replace: "'wheel.hlsl'" }
misuses:
  - id: draw-without-waiting
    name: draw without waiting for the step
    edits:
      - {
          find: "    for (const sim of sims) queue.Wait(sim.stepped, frame);\n",
          replace: '',
        }
    inputs: { vsync: 0 }
    rule: OBJECT_ACCESSED_WHILE_STILL_IN_USE
    changesPicture: true
    explanation: Frames run ahead of the simulation, and draw a buffer of which only the first groups are written.
  - id: step-without-waiting
    name: step without waiting for the frame
    edits:
      - {
          find: "    if (step > 2) queue.Wait(gpu.drawn, step - 2);\n",
          replace: '',
        }
    inputs: { vsync: 1 }
    rule: OBJECT_ACCESSED_WHILE_STILL_IN_USE
    changesPicture: true
    explanation: The simulation runs ahead of the display, and rewrites a buffer that a frame has yet to draw.
  - id: circular-wait
    name: a circular wait
    edits:
      - {
          find: 'queue.Wait(gpu.drawn, step - 2)',
          replace: 'queue.Wait(gpu.drawn, step)',
        }
    rule: DEADLOCK
    changesPicture: true
    shows: an earlier frame
    explanation: Step 3 waits for frame 3, and frame 3 waits for step 3.
