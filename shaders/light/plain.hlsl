#include "brdf.hlsl"
#include "display.hlsl"

// #region constants
cbuffer Frame : register(b0) {
  row_major float4x4 viewProjection;
  row_major float4x4 world;
  row_major float4x4 normalMatrix;
  float3 eye;
  float roughness;
  float3 toSun;
  float metalness;
};
// #endregion

struct Surface {
  float4 clip : SV_Position;
  float3 position : POSITION;
  float3 normal : NORMAL;
  float2 uv : TEXCOORD;
};

Surface VSMain(float3 position : POSITION, float3 normal : NORMAL,
               float2 uv : TEXCOORD) {
  Surface s;
  s.position = mul(float4(position, 1), world).xyz;
  s.clip = mul(float4(s.position, 1), viewProjection);
  s.normal = mul(normal, (float3x3)normalMatrix);
  s.uv = uv;
  return s;
}

float4 PSMain(Surface s) : SV_Target {
  Material m = { float3(0.35, 0.025, 0.012), roughness, metalness };
  float occlusion = 1;
  float3 n = normalize(s.normal);
  float3 v = normalize(eye - s.position);

  float3 direct = brdf(n, v, toSun, m) * 3.2 * saturate(dot(n, toSun));
  // A stand-in for all other light, brighter from above.
  float3 ambient = m.albedo * float3(0.16, 0.19, 0.26) * (1.3 + n.y);
  return float4(neutral(direct + occlusion * ambient), 1);
}
