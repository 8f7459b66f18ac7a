kind: shader
title: Normalise a highlight
chapter: cook-torrance
level: medium
minutes: 15
objectives:
  - Derive the factor that makes a distribution of facets cover the surface once
prerequisites: [schlick-fresnel]
prompt: |
  Before GGX, renderers used Blinn's distribution, a power of
  $\mathbf{n} \cdot \mathbf{h}$. As written here it has Phong's fault: a tighter
  highlight is no brighter. Scale it so that, for every `shininess` from 1 to 2,000,

  $$
  \int D \, (\mathbf{n} \cdot \mathbf{h}) \, d\mathbf{h} = 1
  $$

  over the hemisphere.
hints:
  - The ring of directions at an angle $\theta$ from the normal has the area $2\pi \sin\theta \, d\theta$.
  - Write $s$ for the shininess, and substitute $c = \cos\theta$. The integral becomes $2\pi \int_0^1 c^{s+1} \, dc$.
explanation: |
  The unscaled integral is $2\pi / (s + 2)$, so the factor is its reciprocal. The 2,
  where you might expect a 1, comes from the extra cosine: it is the facets' area
  seen from above that must come to 1, and a tilted facet covers less than its own area.
solution:
  - find: 'return pow(NdotH, shininess);'
    replace: 'return (shininess + 2) / (2 * PI) * pow(NdotH, shininess);'
second:
  - find: 'return (shininess + 2) / (2 * PI) * pow(NdotH, shininess);'
    replace: 'return (0.5 * shininess + 1) * exp2(shininess * log2(NdotH)) / PI;'
checks:
  - check: function
    call: distribution(NdotH, shininess)
    returns: float
    inputs: { NdotH: [0.6, 1], shininess: [1, 40] }
    cases:
      - { NdotH: 1, shininess: 2 }
      - { NdotH: 1, shininess: 2000 }
      - { NdotH: 0.1, shininess: 1 }
    points: 3
  - { check: picture, color: preview(uv) }
wrong:
  - why: Leaves the cosine out of the integral.
    answer: [{ find: shininess + 2, replace: shininess + 1 }]
    fails: function
  - why: Uses the approximate factor of a whole Blinn-Phong BRDF.
    answer:
      [{ find: (shininess + 2) / (2 * PI), replace: (shininess + 8) / (8 * PI) }]
    fails: function
