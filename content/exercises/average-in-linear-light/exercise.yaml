kind: shader
title: Average in linear light
chapter: pbr-renderer
level: easy
minutes: 10
objectives:
  - Decode sRGB before arithmetic, and encode it again afterwards
prompt: |
  This mip generator averages encoded colours, so fine patterns darken with distance.
  Make `average` return the encoded colour whose _light_ is the mean of the two. Use the
  exact sRGB curve, by which an encoded channel $s$ stands for this much light:

  $$
  \begin{cases}
    s / 12.92 & s \le 0.04045 \\[0.4em]
    \left( \dfrac{s + 0.055}{1.055} \right)^{2.4} & \text{otherwise}
  \end{cases}
  $$
hints:
  - Decode both colours, average them, and encode the result.
  - To encode, invert each branch. They meet at a linear value of 0.0031308.
explanation: |
  Black and white average to 0.5 in light, which is encoded as 0.735. Averaging the
  encoded values gives 0.5, which is only 0.21 in light. An `_SRGB` view does this
  decoding before it filters, and so must whatever makes the texture's mips.
solution:
  - find: // One texel
    replace: |-
      float3 decode(float3 s) {
        return lerp(pow((s + 0.055) / 1.055, 2.4), s / 12.92, step(s, 0.04045));
      }

      float3 encode(float3 x) {
        return lerp(1.055 * pow(x, 1 / 2.4) - 0.055, 12.92 * x, step(x, 0.0031308));
      }

      // One texel
  - {
      find: return (a + b) / 2;,
      replace: return encode((decode(a) + decode(b)) / 2);,
    }
second:
  - find: return encode((decode(a) + decode(b)) / 2);
    replace: |-
      float3 mean = lerp(decode(a), decode(b), 0.5);
        for (int i = 0; i < 3; i++) {
          mean[i] = mean[i] < 0.0031308 ? 12.92 * mean[i] : 1.055 * pow(mean[i], 1 / 2.4) - 0.055;
        }
        return mean;
checks:
  - check: function
    call: average(a, b)
    returns: float3
    inputs:
      a: { type: float3, range: [0.001, 1] }
      b: { type: float3, range: [0.001, 1] }
    cases:
      - { a: [0, 0, 0], b: [1, 1, 1] }
      - { a: [0.01, 0.02, 0.03], b: [0.03, 0.05, 0.005] }
    points: 3
  - { check: picture, color: preview(uv) }
wrong:
  - why: Decodes, and never encodes.
    answer: [{ find: return encode(, replace: return ( }]
    fails: function
  - why: Uses a power of 2.2, which only approximates the curve.
    answer:
      - find: encode((decode(a) + decode(b)) / 2)
        replace: pow((pow(a, 2.2) + pow(b, 2.2)) / 2, 1 / 2.2)
    fails: function
alsoRight:
  'uv.y > 0.5 -> uv.y >= 0.5': No pixel of the preview lies on the edge.
  'frac(32 * uv.y) < 0.5 -> frac(32 * uv.y) <= 0.5': No pixel of the preview lies on the edge.
