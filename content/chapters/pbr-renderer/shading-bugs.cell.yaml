title: Twelve shading bugs
picture: The still life from close by, with one mistake in its shading at a time.
program: renderer.ts
resizes: true
shaders: [light/lit.hlsl, light/brdf.hlsl, light/prefilter.hlsl, light/tone.hlsl]
includes: [light/display.hlsl, light/sampling.hlsl]
software: { cubeSize: 64, rays: 32, shadowSize: 512, filter: 0x15 }
pictureInputs: { cubeSize: 128, rays: 96, shadowSize: 1024 }
show: { tab: lit.hlsl, at: float3 shade, code: false }
still: true
camera: { eye: [0, 1.7, -6.1], target: [0, 0.5, -0.4] }
inputs: { sunAngle: -118, antialias: 0 }
edits:
  - {
      find: 'x: 0.42, z: -1.05, scale: 0.33, bulk: 0.33',
      replace: 'x: 0.55, z: -1.2, scale: 0.4, bulk: 0.4',
    }
  - {
      find: 'x: -0.55, z: -1.2, scale: 0.24, bulk: 0.24',
      replace: 'x: -0.45, z: -1.6, scale: 0.4, bulk: 0.4',
    }
assets:
  model: { module: scene.asset.ts, export: model }
  ball: { module: scene.asset.ts, export: ball }
  props: { module: scene.asset.ts, export: telltaleProps }
  sky: { module: scene.asset.ts, export: plainSky }
wipe: true
misuses:
  - id: cosine-twice
    name: N·L applied twice
    edits:
      - { file: lit.hlsl, find: sun * NdotL;, replace: sun * NdotL * NdotL; }
    rule: none
    changesPicture: true
    explanation: >-
      Whatever faces the sun is unchanged, and the rest of the lit side is darker.
      The floor, which the sun meets at a slant, loses the most.
  - id: no-geometry
    name: G left at 1
    edits:
      - {
          file: brdf.hlsl,
          find: '1 / (1 + hidden(NdotV, alpha) + hidden(NdotL, alpha))',
          replace: '1',
        }
    rule: none
    changesPicture: true
    explanation: >-
      Nothing cancels the small denominator at grazing angles. Rims sparkle, and the
      rough gold stays bright right up to a hard edge where the sunlight ends.
  - id: scalar-f0
    name: scalar F0 on metal
    edits:
      - {
          file: brdf.hlsl,
          find: float3 f0Of(Material m),
          replace: float f0Of(Material m),
        }
    rule: none
    changesPicture: true
    explanation: >-
      HLSL keeps the red channel, with no more than a warning. A metal's colour is
      all in F0, so the gold turns to silver.
  - id: gamma-twice
    name: gamma applied twice
    edits:
      - {
          file: tone.hlsl,
          find: 'float4(color, 1)',
          replace: 'float4(pow(color, 1 / 2.2), 1)',
        }
    rule: none
    changesPicture: true
    explanation: >-
      The shader encodes, and the sRGB view encodes again. Mid-grey goes from 118 to
      180: the picture is brighter and washed out.
  - id: gamma-never
    name: gamma never applied
    edits:
      - { find: SCREEN = SRGB, replace: SCREEN = UNORM }
    rule: none
    changesPicture: true
    explanation: >-
      Linear light goes to a screen that expects sRGB. Mid-grey falls from 118 to 46:
      the picture is darker, and its shadows are black.
  - id: albedo-not-decoded
    name: albedo not decoded
    edits:
      - { find: 'albedo: SRGB', replace: 'albedo: UNORM' }
    rule: none
    changesPicture: true
    explanation: >-
      A stored 0.5 stands for 0.21, and is used as 0.5. Surfaces are brighter and
      paler, while the backdrop is as it was.
  - id: roughness-decoded
    name: roughness decoded as sRGB
    edits:
      - { find: 'roughness: UNORM', replace: 'roughness: SRGB' }
    rule: none
    changesPicture: true
    explanation: >-
      A roughness of 0.5 is read as 0.21. Everything looks wet, with smaller
      highlights and sharper reflections.
  - id: unguarded-denominator
    name: an unguarded denominator
    edits:
      - {
          file: brdf.hlsl,
          find: 'max(dot(n, l), 1e-4)',
          replace: 'saturate(dot(n, l))',
        }
    rule: none
    changesPicture: true
    explanation: >-
      Facing away from the sun, the specular term is 0 / 0. That is NaN, and
      multiplying it by 0 does not remove it, so the sky's light is lost too.
  - id: large-epsilon
    name: an epsilon that erases the highlight
    edits:
      - {
          file: brdf.hlsl,
          find: PI * spread * spread,
          replace: PI * spread * spread + 0.001,
        }
    rule: none
    changesPicture: true
    explanation: >-
      At the peak of a smooth surface the true denominator is far below 0.001. The
      added number, called an epsilon, is then most of the sum. Every narrow highlight
      goes, while the rough gold keeps
      its own.
  - id: zero-roughness
    name: zero roughness
    edits:
      - { file: brdf.hlsl, find: 'max(roughness, 0.045)', replace: roughness }
    rule: none
    changesPicture: slightly
    explanation: >-
      The steel ball's roughness is 0. Without the clamp its D is 0 everywhere but
      at one point that no pixel hits, so it alone has lost the sun's glint.
  - id: occluded-sun
    name: occlusion on direct light
    edits:
      - {
          file: lit.hlsl,
          find: direct + occlusion * indirect,
          replace: occlusion * (direct + indirect),
        }
    rule: none
    changesPicture: true
    explanation: >-
      Occlusion says how much of the sky a point sees, and nothing about the sun.
      Sunlit crevices, and the floor around each object, go dark and look dirty.
  - id: short-normals
    name: normals not renormalised
    edits:
      - {
          file: lit.hlsl,
          find: smooth = normalize(s.normal),
          replace: smooth = s.normal,
        }
      - {
          file: lit.hlsl,
          find: 'normalize(bump(smooth, s))',
          replace: 'bump(smooth, s)',
        }
    rule: none
    changesPicture: slightly
    explanation: >-
      Between two unit normals, the interpolated one is shorter than 1, and never
      quite lines up with the half vector. The red ball has the fewest triangles, so
      its highlight fades the most.
