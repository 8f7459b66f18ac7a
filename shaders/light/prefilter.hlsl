// Integrates ahead of time what a pixel cannot afford to.
#include "sampling.hlsl"

#define SIGNATURE "RootConstants(num32BitConstants = 2, b0), " \
  "DescriptorTable(SRV(t0)), DescriptorTable(UAV(u0)), " \
  "StaticSampler(s0, filter = FILTER_MIN_MAG_MIP_LINEAR, " \
  "addressV = TEXTURE_ADDRESS_CLAMP)"

cbuffer Job : register(b0) {
  float roughness;
  float rays;
};
Texture2D panorama : register(t0); // longitude across, latitude down
RWTexture2DArray<float4> faces : register(u0);
RWTexture2D<float4> table : register(u0);
SamplerState wrapped : register(s0);

// The direction of a cube's texel. Its faces are +x, -x, +y, -y, +z and -z.
float3 directionOf(uint3 texel) {
  uint width, height, count;
  faces.GetDimensions(width, height, count);
  float2 p = 2 * (texel.xy + 0.5) / width - 1;
  float3 directions[6] = {
    float3(1, -p.y, -p.x), float3(-1, -p.y, p.x),
    float3(p.x, 1, p.y), float3(p.x, -1, -p.y),
    float3(p.x, -p.y, 1), float3(-p.x, -p.y, -1)
  };
  return normalize(directions[texel.z]);
}

// The mean light over so many steradians around l, from the mip of that size.
float3 lightFrom(float3 l, float solidAngle) {
  uint width, height;
  panorama.GetDimensions(width, height);
  float2 uv = float2((PI + atan2(l.x, l.z)) / 2, acos(clamp(l.y, -1, 1))) / PI;
  float texel = 2 * PI * PI / (width * height);
  return panorama.SampleLevel(wrapped, uv, 0.5 * log2(solidAngle / texel)).rgb;
}

// #region specular
// The sky as a surface of this roughness reflects it, seen head on.
[RootSignature(SIGNATURE)]
[numthreads(8, 8, 1)]
void FilterSpecular(uint3 texel : SV_DispatchThreadID) {
  float3x3 frame = frameAround(directionOf(texel));
  float alpha = max(roughness * roughness, 0.002);
  uint count = roughness > 0 ? rays : 1;
  float4 sum = 0;
  for (uint i = 0; i < count; i++) {
    float3 l = chooseSpecular(evenPoint(i, count), UP, alpha);
    float solidAngle = 1 / (count * specularDensity(UP, l, alpha));
    sum += saturate(l.z) * float4(lightFrom(mul(l, frame), solidAngle), 1);
  }
  faces[texel] = sum / sum.a;
}
// #endregion

// The sky as a white matt surface reflects it: the irradiance over PI.
[RootSignature(SIGNATURE)]
[numthreads(8, 8, 1)]
void FilterDiffuse(uint3 texel : SV_DispatchThreadID) {
  float3x3 frame = frameAround(directionOf(texel));
  uint count = 4 * rays;
  float3 sum = 0;
  for (uint i = 0; i < count; i++) {
    float3 l = chooseDiffuse(evenPoint(i, count));
    sum += lightFrom(mul(l, frame), PI / (count * l.z));
  }
  faces[texel] = float4(sum / count, 1);
}

// NdotV runs across and roughness down.
[RootSignature(SIGNATURE)]
[numthreads(8, 8, 1)]
void FillTable(uint3 texel : SV_DispatchThreadID) {
  uint width, height;
  table.GetDimensions(width, height);
  float2 place = (texel.xy + 0.5) / float2(width, height);
  table[texel.xy] = float4(reflectedShare(place.x, place.y, 128), 0, 1);
}
