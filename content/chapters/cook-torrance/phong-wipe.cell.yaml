title: Phong against Cook-Torrance
picture: >-
  A red sphere with a line down it. Phong's model shades the left side and
  Cook-Torrance the right, where the studio's lights are reflected.
program: spheres.ts
resizes: true
shaders: [light/phong.hlsl, light/brdf.hlsl, light/spheres.hlsl]
includes: [light/display.hlsl, light/sampling.hlsl, light/studio.hlsl]
software: { rays: 12 }
pictureInputs: { rays: 32 }
show: { tab: phong.hlsl, code: false }
still: true
aspect: 1.3
inputs: { albedo: [0.2, 0.008, 0.008], angle: 0 }
controls:
  - { kind: slider, input: wipe, label: Dividing line, min: 0, max: 1, value: 0.5 }
  - {
      kind: slider,
      input: roughness,
      label: Roughness,
      min: 0.05,
      max: 1,
      value: 0.2,
    }
