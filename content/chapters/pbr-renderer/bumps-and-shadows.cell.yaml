title: Bumps, shadows and sparkle
picture: A close view of the hammered copper ball beside the vase, in window light.
program: renderer.ts
resizes: true
shaders: [light/lit.hlsl, light/brdf.hlsl, light/prefilter.hlsl, light/tone.hlsl]
includes: [light/display.hlsl, light/sampling.hlsl]
# A strong sun, a coarse map and a floor that casts shadows make the misuse plain.
inputs: { sun: 1.8, sky: 0.7, shadowSize: 256 }
edits:
  - find: "  cover(SHADOW_SIZE, SHADOW_SIZE);\n"
    replace: "  cover(SHADOW_SIZE, SHADOW_SIZE);\n  draw([floor], XMMatrixIdentity());\n"
software: { cubeSize: 64, rays: 32, filter: 0x15 }
pictureInputs: { cubeSize: 128, rays: 96 }
show: { tab: lit.hlsl, at: float sunlit, code: false }
still: true
camera: { eye: [2.2, 1.5, -4.1], target: [0.7, 0.6, -0.2] }
controls:
  - { kind: slider, input: bumps, label: Bumps, min: 0, max: 2, value: 1 }
  - {
      kind: slider,
      input: sunAngle,
      label: Sun,
      min: -180,
      max: 180,
      step: 1,
      unit: °,
      value: -140,
    }
  - { kind: toggle, input: antialias, label: Specular anti-aliasing, value: true }
assets:
  model: { module: scene.asset.ts, export: model }
  ball: { module: scene.asset.ts, export: ball }
  props: { module: scene.asset.ts, export: props }
  sky: { module: scene.asset.ts, export: hall }
wipe: true
misuses:
  - id: no-bias
    name: no shadow bias
    edits:
      - { file: lit.hlsl, find: position + 0.035 * n, replace: position }
      - { find: 'SlopeScaledDepthBias: 2', replace: 'SlopeScaledDepthBias: 0' }
    rule: none
    changesPicture: true
    explanation: >-
      About half of the surface lies behind the depth that its own texel holds. It
      shadows itself, in a stripe for each row of texels.
