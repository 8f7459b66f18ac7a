title: Stopping after four frames
picture: A wheel of eight straight spokes of light, orange at the hub and blue at the rim, turning step by step.
program: two-queues.ts
shaders: [wheel.hlsl, n-body/draw.hlsl]
includes: [n-body/body.hlsl]
assets:
  start: { module: wheel.asset.ts, args: [6400] }
inputs: { bodies: 6400 }
pace: 0.05
pictureFrame: 4
views: [timeline]
rows: { timeline: 4 }
show: { at: function stop, picture: false }
check: { frames: 8 }
edits:
  - { find: "'tiled.hlsl'", replace: "'wheel.hlsl'" }
  - {
      find: 'frame = 1; running(); frame++',
      replace: 'frame = 1; frame <= 4 && running(); frame++',
    }
misuses:
  - id: no-drain
    name: join the worker, but do not drain its queue
    edits:
      - {
          find: "  for (const sim of sims) sim.stepped.SetEventOnCompletion(sim.lastStep, null);\n",
          replace: '',
        }
    rule: OBJECT_DELETED_WHILE_STILL_IN_USE
    changesPicture: false
    explanation: The thread has ended. The steps that it submitted have not.
  - id: no-release-of-steps
    name: leave the last steps waiting
    edits:
      - { find: "  gpu.drawn.Signal(2 ** 40);\n", replace: '' }
    rule: DEADLOCK
    changesPicture: false
    explanation: Step 7 waits for frame 5, which nobody will ever submit.
