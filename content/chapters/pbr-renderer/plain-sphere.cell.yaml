title: One plain sphere
picture: A red sphere, squashed flat, with one highlight.
program: sphere.ts
resizes: true
shaders: [light/plain.hlsl, light/brdf.hlsl]
includes: [light/display.hlsl]
show: { at: const normalMatrix }
still: true
camera: { eye: [0, 1.5, -3.4] }
controls:
  - { kind: slider, input: height, label: Height, min: 0.2, max: 1, value: 0.5 }
  - {
      kind: slider,
      input: roughness,
      label: Roughness,
      min: 0,
      max: 1,
      value: 0.35,
    }
assets:
  ball: { module: scene.asset.ts, export: ball }
wipe: true
misuses:
  - id: normals-as-positions
    name: normals through the world matrix
    edits:
      - { find: XMMatrixTranspose(XMMatrixInverse(world)), replace: world }
    rule: none
    changesPicture: true
    explanation: >-
      Squashing the sphere should turn its normals upwards, and this flattens them
      instead. The top is shaded as a peak, and the highlight slides up to it.
