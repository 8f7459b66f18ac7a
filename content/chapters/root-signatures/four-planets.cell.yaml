title: Four draws, one shader
picture: Four planets turn against a starry sky. The largest has rings.
program: planets.ts
shaders: [planets.hlsl, sky.hlsl]
aspect: 2
assets:
  desert: { module: ../../assets/planets.asset.ts, export: planet, args: [0, 192] }
  ocean: { module: ../../assets/planets.asset.ts, export: planet, args: [1] }
  giant: { module: ../../assets/planets.asset.ts, export: planet, args: [2] }
  ice: { module: ../../assets/planets.asset.ts, export: planet, args: [3, 192] }
check: { frames: 2, steps: 300 }
show: { at: 'function record', code: false }
controls:
  - { kind: slider, input: sun, label: Sun in front, min: -1, max: 2, value: 0.5 }
