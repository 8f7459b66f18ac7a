kind: predict
title: How bright is the highlight?
chapter: cook-torrance
level: easy
minutes: 5
objectives:
  - Work out the specular term by hand in its simplest case
prompt: |
  The light and the viewer are both straight above a plastic surface, so that
  $\mathbf{l}$, $\mathbf{v}$ and $\mathbf{h}$ all equal $\mathbf{n}$. Its roughness is
  0.1, and $F_0$ is 0.04. Three significant digits will do.
hints:
  - Head on, nothing is hidden, and both cosines are 1.
  - $\alpha$ is the roughness squared, and the peak of $D$ is $1 / (\pi\alpha^2)$.
explanation: |
  $\alpha = 0.01$, so $D = 1 / (\pi \cdot 0.0001) = 3183$. With $G = 1$ and $F = 0.04$,
  the specular term is $3183 \cdot 0.04 / 4 = 31.8$. That is a hundred times the BRDF of
  white chalk, from a surface that reflects 4% of its light, and it is why a renderer
  needs an HDR target.
checks:
  - check: value
    id: distribution
    ask: What is D?
    is: 3183
    within: 20
    mistakes: { '31.8': 'That uses the roughness as α. Square it first.' }
  - check: value
    id: specular
    ask: What is the specular BRDF?
    is: 31.8
    within: 0.3
    mistakes: { '127': 'Divide by the denominator, which is 4 here.' }
