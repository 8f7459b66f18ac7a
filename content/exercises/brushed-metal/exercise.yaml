kind: shader
title: Brushed metal
chapter: cook-torrance
level: hard
minutes: 25
objectives:
  - Extend GGX to a surface that is rougher in one direction, and keep it normalised
prerequisites: [normalise-a-highlight]
prompt: |
  Brushing leaves a metal rough across its grooves and smooth along them. Make
  `distribution` use both `alpha.x` and `alpha.y`, which lie between 0.1 and 1.

  GGX with $\alpha = 1$ is the constant $1 / \pi$. Any other GGX surface is that one
  with its slopes scaled by $\alpha$. Yours has its slopes scaled by $\alpha_x$ along $x$
  and by $\alpha_y$ along $y$. It must still integrate to 1, and must equal the starter
  when the two are the same.
hints:
  - Divide the top and bottom of the starter's fraction by $\alpha^4$. Where does $\alpha$ now meet $h_x$ and $h_y$?
  - The bracket is the squared length of $(h_x / \alpha, \; h_y / \alpha, \; h_z)$. Give each axis its own $\alpha$.
  - The $\alpha^2$ that is left outside the bracket is an area, with one $\alpha$ from each axis.
explanation: |
  $$
  D = \frac{1}{\pi \, \alpha_x \alpha_y \left( \dfrac{h_x^2}{\alpha_x^2} + \dfrac{h_y^2}{\alpha_y^2} + h_z^2 \right)^2}
  $$

  Dividing $h_x$ and $h_y$ undoes the scaling of the slopes. The same facets are spread
  over a range of slopes $\alpha_x \alpha_y$ times as large, so their density falls by
  that factor. A full anisotropic BRDF scales the tangent in $G$ in the same way.
solution:
  - find: |2
        float a2 = alpha.x * alpha.x;
        float spread = a2 * h.z * h.z + dot(h.xy, h.xy);
        return a2 / (PI * spread * spread);
    replace: |2
        float3 unscaled = float3(h.xy / alpha, h.z);
        float spread = dot(unscaled, unscaled);
        return 1 / (PI * alpha.x * alpha.y * spread * spread);
second:
  - find: float3(h.xy / alpha, h.z)
    replace: h * float3(alpha.yx, alpha.x * alpha.y)
  - find: 1 / (PI * alpha.x * alpha.y * spread * spread)
    replace: pow(alpha.x * alpha.y, 3) / (PI * spread * spread)
checks:
  - check: function
    call: distribution(h, alpha)
    returns: float
    inputs:
      h: hemisphere
      alpha: { type: float2, range: [0.1, 1] }
    cases:
      - { h: [0, 0, 1], alpha: [0.5, 0.2] }
      - { h: [0, 0, 1], alpha: [0.1, 0.1] }
      - { h: [0.6, 0, 0.8], alpha: [1, 0.1] }
      - { h: [0, 0.6, 0.8], alpha: [1, 0.1] }
    points: 3
  - { check: picture, color: preview(uv) }
wrong:
  - why: Has the right shape, but is normalised only when the two are equal.
    answer: [{ find: PI * alpha.x * alpha.y, replace: PI * alpha.x * alpha.x }]
    fails: function
  - why: Stretches the highlight the wrong way.
    answer: [{ find: h.xy / alpha, replace: h.xy / alpha.yx }]
    fails: function
alsoRight:
  'dot(p, p) > 1 -> dot(p, p) >= 1': No pixel of the preview lies on the edge.
