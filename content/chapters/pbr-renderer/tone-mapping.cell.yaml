title: Exposure and tone mapping
picture: >-
  The still life against a low evening sun, with highlights far brighter than a
  screen can show.
program: renderer.ts
resizes: true
shaders: [light/lit.hlsl, light/brdf.hlsl, light/prefilter.hlsl, light/tone.hlsl]
includes: [light/display.hlsl, light/sampling.hlsl]
software: { cubeSize: 64, rays: 32, shadowSize: 512, filter: 0x15 }
pictureInputs: { cubeSize: 128, rays: 96, shadowSize: 1024 }
show: { tab: tone.hlsl, at: float3 toneMap, code: false }
still: true
camera: { eye: [0, 2.4, -7.6], target: [0, 0.95, 0] }
inputs: { sunAngle: -32 }
controls:
  - {
      kind: slider,
      input: stops,
      label: Exposure,
      min: -4,
      max: 4,
      step: 0.1,
      unit: stops,
      value: 0.5,
    }
  - kind: choice
    input: curve
    label: Curve
    options:
      - { label: Clip, value: 0 }
      - { label: Reinhard, value: 1 }
      - { label: Filmic, value: 2 }
      - { label: Neutral, value: 3 }
    value: 0
assets:
  model: { module: scene.asset.ts, export: model }
  ball: { module: scene.asset.ts, export: ball }
  props: { module: scene.asset.ts, export: props }
  sky: { module: scene.asset.ts, export: evening }
