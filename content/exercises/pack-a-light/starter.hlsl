cbuffer Light : register(b0) {
  float3 position;
  float3 direction;
  float3 color;
  float2 coneCosines;
  float range;
  float intensity;
  float shadowBias;
  float2 shadowTexel;
};
