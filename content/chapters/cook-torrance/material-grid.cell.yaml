title: Roughness across, metalness up
picture: >-
  A grid of spheres in one colour. They grow rougher to the right, and go from
  plastic in the bottom row to metal in the top.
program: spheres.ts
resizes: true
shaders: [light/brdf.hlsl, light/spheres.hlsl]
includes:
  [light/display.hlsl, light/phong.hlsl, light/sampling.hlsl, light/studio.hlsl]
software: { rays: 12 }
pictureInputs: { rays: 32 }
show: { tab: brdf.hlsl, at: float3 f0Of, code: false }
still: true
aspect: 1.45
inputs: { grid: [6, 4] }
controls:
  - { kind: color, input: albedo, label: Albedo, value: [0.05, 0.42, 0.44] }
  - {
      kind: slider,
      input: angle,
      label: Light,
      hue: l,
      min: -150,
      max: 150,
      step: 1,
      unit: °,
      value: -45,
    }
  - { kind: slider, input: room, label: Studio, min: 0, max: 1.5, value: 1 }
