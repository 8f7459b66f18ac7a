title: Several simulations
picture: A view of two colliding discs of stars for each simulation. Each runs with a longer time step than the last.
program: two-queues.ts
shaders: [n-body/tiled.hlsl, n-body/draw.hlsl]
includes: [n-body/body.hlsl]
assets:
  start: { module: ../../assets/bodies.asset.ts, export: galaxies, args: [10000] }
camera: { eye: [0, 1000, -1100] }
inputs: { bodies: 4096 }
software: { bodies: 512 }
pictureInputs: { bodies: 2048 }
views: [timeline]
rows: { timeline: 10 }
show: { at: function render, code: false, views: [] }
explore: none
controls:
  - kind: choice
    input: simulations
    label: Simulations
    options:
      [
        { label: 1, value: 1 },
        { label: 2, value: 2 },
        { label: 3, value: 3 },
        { label: 4, value: 4 },
      ]
    value: 4
    restart: true
pace: 0.5
