title: One queue simulates, the other draws
picture: Two discs of stars, one blue and one orange, drawing each other out into spirals.
program: two-queues.ts
shaders: [n-body/tiled.hlsl, n-body/draw.hlsl]
includes: [n-body/body.hlsl]
assets:
  start: { module: ../../assets/bodies.asset.ts, export: galaxies, args: [10000] }
camera: { eye: [0, 1000, -1100] }
software: { bodies: 1024 }
pictureInputs: { bodies: 4096 }
views: [timeline]
rows: { timeline: 4 }
show: { at: function simulate, code: false }
check: { frames: 4 }
pace: 0.5
