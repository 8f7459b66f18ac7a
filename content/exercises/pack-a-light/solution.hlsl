cbuffer Light : register(b0) {
  float3 position;
  float range;
  float3 direction;
  float shadowBias;
  float3 color;
  float intensity;
  float2 coneCosines;
  float2 shadowTexel;
};
