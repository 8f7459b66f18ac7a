// A photographer's studio, as the light that arrives from each direction.
#include "brdf.hlsl"

// 1 within `reach` of zero. Blurring spreads that light and keeps its total.
float band(float x, float reach, float blur) {
  return smoothstep(-blur, blur, x + reach) - smoothstep(-blur, blur, x - reach);
}

// The studio turns with the lamp, which is `turn` radians round from the viewer.
float3 studio(float3 l, float turn, float blur) {
  float around = atan2(l.x, l.z) - turn;
  around -= 2 * PI * round(around / (2 * PI));

  float3 ground = float3(0.30, 0.20, 0.14) * (0.12 + l.y * l.y);
  float3 ceiling = float3(0.54, 0.49, 0.50) * (0.3 + l.y * l.y);
  float3 walls = lerp(ground, ceiling, smoothstep(-blur, blur, l.y + 0.1));
  float panes = band(around, 0.52, blur) - band(around, 0.05, blur);
  float softbox = panes * band(l.y - 0.55, 0.2, blur);
  float strip = band(abs(around) - 2.4, 0.14, blur) * band(l.y - 0.1, 0.55, blur);
  strip *= smoothstep(-0.9 - blur, -0.7 + blur, l.z); // the wall is in the way
  float3 stripColor = around > 0 ? float3(3.4, 3.8, 5.2) : float3(4, 2.8, 1.8);
  return walls + softbox * float3(7, 6.3, 5.7) + strip * stripColor;
}
