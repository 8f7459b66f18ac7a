title: The finished renderer
picture: >-
  A still life in window light. A blue vase mended with gold stands among balls of
  green tile, hammered copper, red lacquer and polished steel.
program: renderer.ts
resizes: true
shaders: [light/lit.hlsl, light/brdf.hlsl, light/prefilter.hlsl, light/tone.hlsl]
includes: [light/display.hlsl, light/sampling.hlsl]
software: { cubeSize: 64, rays: 32, shadowSize: 512, filter: 0x15 }
pictureInputs: { cubeSize: 128, rays: 96, shadowSize: 1024 }
show: { code: false }
still: true
aspect: 2.3
camera: { eye: [0, 2.4, -7.6], target: [0, 0.95, 0] }
controls:
  - {
      kind: slider,
      input: sunAngle,
      label: Sun and sky,
      hue: l,
      min: -180,
      max: 180,
      step: 1,
      unit: °,
      value: -115,
    }
assets:
  model: { module: scene.asset.ts, export: model }
  ball: { module: scene.asset.ts, export: ball }
  props: { module: scene.asset.ts, export: props }
  sky: { module: scene.asset.ts, export: hall }
