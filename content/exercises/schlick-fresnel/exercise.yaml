kind: shader
title: Schlick’s Fresnel term
chapter: cook-torrance
level: easy
minutes: 6
objectives:
  - Write the Fresnel term, and see what it does at grazing angles
prompt: |
  Every surface becomes a mirror at a grazing angle. Complete `fresnel` with Schlick's
  approximation:

  $$
  F = F_0 + (1 - F_0)\,(1 - \mathbf{v} \cdot \mathbf{h})^5
  $$

  `VdotH` lies between 0 and 1. $F_0$ is a colour, since metals tint what they reflect.
hints:
  - Seen head on, `VdotH` is 1 and the result is `f0`. At 0 it is white.
  - The formula is a `lerp` from `f0` to 1.
explanation: |
  The fifth power keeps the term close to $F_0$ until about 60°, and then lifts all
  three channels to 1. That is why the ball stays gold in the middle and turns white
  at its rim.
solution:
  - find: '  return f0;'
    replace: '  return f0 + (1 - f0) * pow(1 - VdotH, 5);'
second:
  - find: '  return f0 + (1 - f0) * pow(1 - VdotH, 5);'
    replace: |2-
        float m = saturate(1 - VdotH);
        return lerp(f0, 1, m * m * m * m * m);
checks:
  - check: function
    call: fresnel(f0, VdotH)
    returns: float3
    inputs:
      f0: { type: float3, range: [0.02, 1] }
      VdotH: [0, 1]
    cases:
      - { f0: [0.04, 0.04, 0.04], VdotH: 0 }
      - { f0: [0, 0, 0], VdotH: 0.2 }
      - { VdotH: 1 }
    points: 3
  - { check: picture, color: preview(uv) }
wrong:
  - why: Leaves out the factor of one minus F0, and reflects more than it receives.
    answer: [{ find: '(1 - f0) * ', replace: '' }]
    fails: function
  - why: Uses only the red channel of F0.
    answer: [{ find: 'f0 + (1 - f0)', replace: 'f0.r + (1 - f0.r)' }]
    fails: function
