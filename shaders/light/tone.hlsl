// The last pass: from light, which has no upper limit, to the screen.
#include "display.hlsl"

#define SIGNATURE "RootConstants(num32BitConstants = 2, b0), " \
  "DescriptorTable(SRV(t0), visibility = SHADER_VISIBILITY_PIXEL)"

cbuffer Camera : register(b0) {
  float stops;
  float curve;
};
Texture2D scene : register(t0);

float3 toneMap(float3 light) {
  if (curve == 1) return reinhard(light);
  if (curve == 2) return filmic(light);
  if (curve == 3) return neutral(light);
  return light; // the target clips it
}

[RootSignature(SIGNATURE)]
float4 PSMain(float4 pixel : SV_Position) : SV_Target {
  float3 light = scene[uint2(pixel.xy)].rgb * exp2(stops);
  float3 color = toneMap(light);
  // The target's sRGB view does the encoding.
  return float4(color, 1);
}
