title: Each term alone
picture: Spheres from smooth to rough, showing one term of the BRDF at a time.
program: spheres.ts
resizes: true
shaders: [light/brdf.hlsl, light/spheres.hlsl]
includes:
  [light/display.hlsl, light/phong.hlsl, light/sampling.hlsl, light/studio.hlsl]
software: { rays: 12 }
pictureInputs: { rays: 32 }
show: { tab: brdf.hlsl, at: float alphaOf }
still: true
aspect: 1.9
inputs: { grid: [4, 2] }
controls:
  - kind: choice
    input: term
    label: Show
    options:
      - { label: D, value: 3 }
      - { label: G, value: 4 }
      - { label: F, value: 5 }
      - { label: Specular, value: 2 }
      - { label: Diffuse, value: 1 }
      - { label: All, value: 0 }
    value: 3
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
