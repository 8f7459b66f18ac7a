title: Eight balls, eight descriptors
picture: Eight pool balls on green felt, numbered 1 to 8 in two rows, each rolling in a small circle.
program: balls.ts
shaders: [balls.hlsl]
aspect: 1.5
edits: [{ file: balls.hlsl, find: '(5.6, 2.8)', replace: '(5.7, 3.8)' }]
assets:
  balls: { module: balls.asset.ts }
views: [descriptors]
check: { frames: 2, steps: 300 }
pictureFrame: 2
show: { at: const heap, code: false }
