title: Light from the whole sky
picture: The still life with the sun switched off, lit only by the evening sky.
program: renderer.ts
resizes: true
shaders: [light/lit.hlsl, light/brdf.hlsl, light/prefilter.hlsl, light/tone.hlsl]
includes: [light/display.hlsl, light/sampling.hlsl]
software: { cubeSize: 64, rays: 32, shadowSize: 512, filter: 0x15 }
pictureInputs: { cubeSize: 128, rays: 96, shadowSize: 1024 }
show: { tab: prefilter.hlsl, at: void FilterSpecular, code: false }
still: true
camera: { eye: [0, 2.4, -7.6], target: [0, 0.95, 0] }
inputs: { sunAngle: -120, stops: 0.8 }
controls:
  - { kind: slider, input: sun, label: Sun, min: 0, max: 1, value: 0 }
  - { kind: slider, input: sky, label: Sky, min: 0, max: 2, value: 1 }
  - {
      kind: slider,
      input: rays,
      label: Rays,
      min: 1,
      max: 256,
      step: 1,
      value: 128,
    }
assets:
  model: { module: scene.asset.ts, export: model }
  ball: { module: scene.asset.ts, export: ball }
  props: { module: scene.asset.ts, export: props }
  sky: { module: scene.asset.ts, export: evening }
