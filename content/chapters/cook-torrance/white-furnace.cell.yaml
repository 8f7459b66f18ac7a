title: The white furnace
picture: >-
  White spheres in an even grey light. The smooth ones vanish into it, and the rough
  metal ones stand out darker.
program: spheres.ts
resizes: true
shaders: [light/brdf.hlsl, light/spheres.hlsl]
includes:
  [light/display.hlsl, light/phong.hlsl, light/sampling.hlsl, light/studio.hlsl]
software: { rays: 40 }
pictureInputs: { rays: 96 }
show: { tab: brdf.hlsl, at: float3 specular }
still: true
aspect: 2.3
inputs: { grid: [5, 2], albedo: [1, 1, 1], furnace: 1, rays: 128 }
controls:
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
    explanation: The facets now cover the surface π times over, and reflect to match.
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
