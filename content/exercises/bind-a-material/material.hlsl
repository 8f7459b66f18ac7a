cbuffer Frame : register(b0) {
  row_major float4x4 worldViewProjection;
  float3 sky;
};
Texture2D albedoMap : register(t0);
Texture2D metalnessMap : register(t1);
Texture2D roughnessMap : register(t2);
Texture2D occlusionMap : register(t3);
TextureCube diffuseCube : register(t0, space1);
TextureCube specularCube : register(t1, space1);
SamplerState tiling : register(s0);

struct Surface {
  float4 clip : SV_Position;
  float3 normal : NORMAL;
  float2 uv : TEXCOORD;
};

Surface VSMain(float4 position : POSITION, float3 normal : NORMAL, float2 uv : TEXCOORD) {
  Surface s = { mul(position, worldViewProjection), normal, uv };
  return s;
}

float4 PSMain(Surface s) : SV_Target {
  float mip = 5 * roughnessMap.Sample(tiling, s.uv).r;
  float3 light = lerp(
    diffuseCube.Sample(tiling, s.normal).rgb,
    specularCube.SampleLevel(tiling, s.normal, mip).rgb,
    metalnessMap.Sample(tiling, s.uv).r);
  light *= sky * occlusionMap.Sample(tiling, s.uv).r;
  return float4(light * albedoMap.Sample(tiling, s.uv).rgb, 1);
}
