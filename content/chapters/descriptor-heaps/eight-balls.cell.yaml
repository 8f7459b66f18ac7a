title: Eight balls, eight descriptors
picture: Eight pool balls on green felt, numbered 1 to 8 in two rows, each rolling in a small circle.
program: balls.ts
shaders: [balls.hlsl]
aspect: 2
assets:
  balls: { module: balls.asset.ts }
views: [descriptors]
check: { frames: 2, steps: 300 }
pictureFrame: 2
show: { at: const heap }
