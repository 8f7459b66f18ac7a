title: From an array of bytes to a texture
picture: A banner with a red and white lighthouse on a rock, at sunset over a lake.
program: upload.ts
shaders: [banner.hlsl]
assets:
  image:
    module: ../../assets/poster.asset.ts
    export: poster
    drop: { label: Use your own image }
check: { frames: 2, steps: 300 }
show: { at: 'const format =', code: false }
controls:
  - { kind: slider, input: sway, label: Wind, min: 0, max: 2, value: 1 }
