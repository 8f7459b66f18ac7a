kind: shader
title: Review a shader
chapter: pbr-renderer
level: hard
minutes: 20
objectives:
  - Find shading faults that raise no message, from the code and the picture
prerequisites: [cook-torrance]
files: [light/brdf.hlsl, light/display.hlsl]
prompt: |
  `shade` compiles, and its picture is plausible. It has four faults. The functions
  that it calls are right, and so are its constants and its simple formula for the
  sky's light. Find and mend all four.
hints:
  - Follow each input to the result. Which light should it affect, and how many times?
  - What is the length of a normal halfway between two vertices?
  - A shadow map knows only about the sun, and an occlusion map only about the sky.
explanation: |
  The normal must be normalised again. The diffuse term had the cosine twice. Occlusion
  belongs to the indirect light alone, and the shadow to the direct light alone:
  applied to both, it makes every shadow pure black.
solution:
  - { find: n = normal;, replace: n = normalize(normal); }
  - { find: 'toSun, m) * NdotL;', replace: 'toSun, m);' }
  - find: (direct + indirect) * occlusion * sunlit
    replace: direct * sunlit + indirect * occlusion
second:
  - { find: (matt + shine) * SUN, replace: 'brdf(n, VIEW, toSun, m) * SUN' }
checks:
  - check: function
    id: open
    title: In full sun, with a unit normal and no occlusion
    call: shade(normal, toSun, albedo, 1, 1)
    returns: float3
    inputs: &surface
      normal: hemisphere
      toSun: hemisphere
      albedo: { type: float3, range: [0.05, 0.9] }
  - check: function
    id: interpolated
    title: With an interpolated normal
    call: shade(0.9 * normal, toSun, albedo, 1, 1)
    returns: float3
    inputs: *surface
  - check: function
    id: covered
    title: With occlusion and shadow
    call: shade(normal, toSun, albedo, occlusion, sunlit)
    returns: float3
    inputs:
      normal: hemisphere
      toSun: hemisphere
      albedo: { type: float3, range: [0.05, 0.9] }
      occlusion: [0, 1]
      sunlit: [0, 1]
  - { check: picture, color: preview(uv) }
wrong:
  - why: Removes the outer cosine, so that the highlight has none.
    answer:
      - {
          find: (matt + shine) * SUN * NdotL,
          replace: (matt * NdotL + shine) * SUN,
        }
    fails: open
  - why: Trusts the rasteriser's normal.
    answer: [{ find: normalize(normal), replace: normal }]
    fails: interpolated
  - why: Still lets occlusion dim the sun.
    answer: [{ find: direct * sunlit, replace: direct * sunlit * occlusion }]
    fails: covered
alsoRight:
  'dot(p, p) > 1 -> dot(p, p) >= 1': No pixel of the preview lies on the edge.
