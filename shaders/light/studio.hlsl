// A photographer's studio, as the light that arrives from each direction.
#include "brdf.hlsl"

// 1 within `reach` of zero. Blurring spreads that light and keeps its total.
float band(float x, float reach, float blur) {
  return smoothstep(-blur, blur, x + reach) - smoothstep(-blur, blur, x - reach);
}

// `place`, `centre` and `reach` are an angle around the room and a height.
float softbox(float2 place, float2 centre, float2 reach, float blur) {
  float2 offset = place - centre;
  offset.x -= 2 * PI * round(offset.x / (2 * PI));
  return band(offset.x, reach.x, blur) * band(offset.y, reach.y, blur);
}

float3 studio(float3 l, float turn, float blur) {
  float2 place = float2(atan2(l.x, l.z) - turn, l.y);
  float3 ground = float3(0.16, 0.11, 0.08);
  float3 ceiling = float3(0.30, 0.36, 0.46);
  float3 light = lerp(ground, ceiling, smoothstep(-0.1 - blur, 0.1 + blur, l.y));
  light *= 0.25 + 0.9 * l.y * l.y;
  light += float3(6.0, 5.4, 4.6) * softbox(place, float2(0, 0.55), float2(0.5, 0.2), blur);
  light += float3(2.4, 3.4, 5.0) * softbox(place, float2(2.7, 0.15), float2(0.17, 0.55), blur);
  light += float3(2.6, 1.5, 0.8) * softbox(place, float2(-1.4, -0.1), float2(0.1, 0.45), blur);
  return light;
}
