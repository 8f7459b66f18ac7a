title: What the second queue gains
picture: A wheel of eight straight spokes of light, orange at the hub and blue at the rim, turning step by step.
program: two-queues.ts
shaders: [wheel.hlsl, n-body/draw.hlsl]
includes: [n-body/body.hlsl]
assets:
  start: { module: wheel.asset.ts, args: [10000] }
pace: 0.05
pictureFrame: 6
views: [timeline, statistics]
rows: { timeline: 4 }
show: { at: function render, code: false, picture: false }
explore: none
controls:
  - kind: choice
    input: queues
    label: Queues
    options: [{ label: 1, value: 1 }, { label: 2, value: 2 }]
    value: 1
    restart: true
edits:
  - { find: "'tiled.hlsl'", replace: "'wheel.hlsl'" }
  - find: 'const DIRECT ='
    replace: "const isAsync = input('queues', 2) === 2;\nconst DIRECT ="
  - find: '    recordFrame(gpu, list, sims, frame);'
    replace: "    if (!isAsync) recordStep(gpu, list, sims[0], frame);\n    recordFrame(gpu, list, sims, frame);"
  - {
      find: 'for (const sim of sims) queue.Wait(sim.stepped, frame);',
      replace: 'if (isAsync) queue.Wait(sims[0].stepped, frame);',
    }
  - {
      find: 'sims.map((sim) => new Thread(simulate, gpu, sim))',
      replace: 'isAsync ? [new Thread(simulate, gpu, sims[0])] : []',
    }
  - {
      find: '  for (const sim of sims) sim.stepped.SetEventOnCompletion(sim.lastStep, null);',
      replace: '  if (isAsync) sims[0].stepped.SetEventOnCompletion(sims[0].lastStep, null);',
    }
  - { find: 'SYNC_COMPUTE_SHADING', replace: 'SYNC_NON_PIXEL_SHADING' }
