title: The white furnace
picture: >-
  Two rows of white spheres. In the furnace's even grey light the smooth ones vanish,
  and the rough metal ones stand out darker.
program: spheres.ts
resizes: true
shaders: [light/brdf.hlsl, light/spheres.hlsl]
includes:
  [light/display.hlsl, light/phong.hlsl, light/sampling.hlsl, light/studio.hlsl]
software: { rays: 40 }
pictureInputs: { rays: 96, furnace: 1 }
show: { tab: brdf.hlsl, at: float3 specular, code: false }
still: true
aspect: 2.3
inputs: { grid: [5, 2], albedo: [1, 1, 1], rays: 128 }
controls:
  - { kind: toggle, input: furnace, label: Furnace, value: false }
  - { kind: toggle, input: compensate, label: Compensate, value: false }
misuses:
  - id: no-pi
    name: D without its π
    edits:
      - {
          file: brdf.hlsl,
          find: (PI * spread * spread),
          replace: (spread * spread),
        }
    rule: none
    changesPicture: true
    explanation: The facets now cover the surface π times over, and reflect π times too much.
  - id: no-masking
    name: G left at 1
    edits:
      - file: brdf.hlsl
        find: 1 / (1 + hidden(NdotV, alpha) + hidden(NdotL, alpha))
        replace: '1'
    rule: none
    changesPicture: true
    explanation: >-
      Hidden facets are counted as seen. At grazing angles most are hidden, so the
      rims give out more light than they take in.
  - id: cosine-inside
    name: N·L inside the BRDF
    edits:
      - { file: brdf.hlsl, find: (4 * NdotV * NdotL), replace: (4 * NdotV) }
    rule: none
    changesPicture: true
    explanation: >-
      The cosine belongs to the light, not to the material. Inside the BRDF it breaks
      reciprocity, and is then applied a second time.
prepared:
  - { label: In the studio, inputs: { furnace: 0, compensate: 0 } }
  - { label: In the furnace, inputs: { furnace: 1, compensate: 0 } }
  - { label: Compensated, inputs: { furnace: 1, compensate: 1 } }
  - { label: No π, misuses: [no-pi], inputs: { furnace: 1, compensate: 0 } }
  - { label: No G, misuses: [no-masking], inputs: { furnace: 1, compensate: 0 } }
  - label: The cosine twice
    misuses: [cosine-inside]
    inputs: { furnace: 1, compensate: 0 }
