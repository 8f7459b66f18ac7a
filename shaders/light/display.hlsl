// What a pass that fills the screen needs: a triangle, and curves that fit any
// amount of light between 0 and 1.
#ifndef DISPLAY_HLSL
#define DISPLAY_HLSL

// One triangle that covers the screen, from three vertices and no buffer.
float4 VSScreen(uint vertex : SV_VertexID) : SV_Position {
  return float4(vertex == 2 ? 3 : -1, vertex == 1 ? 3 : -1, 1, 1);
}

float3 reinhard(float3 light) {
  return light / (1 + light);
}

// Narkowicz's fit of the ACES film curve.
float3 filmic(float3 light) {
  float3 x = 0.6 * light;
  return x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14);
}

// Khronos PBR Neutral: keeps hues, and takes only the brightest towards white.
float3 neutral(float3 light) {
  float least = min(min(min(light.r, light.g), light.b), 0.08);
  light -= least - 6.25 * least * least;
  float peak = max(max(light.r, light.g), light.b);
  if (peak < 0.76) return light;
  float fitted = 1 - 0.0576 / (peak - 0.52);
  return lerp(fitted, light * fitted / peak, 1 / (1 + 0.15 * (peak - fitted)));
}

#endif
