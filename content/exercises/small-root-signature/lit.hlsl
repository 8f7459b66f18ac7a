cbuffer Frame : register(b0) { float4x4 viewProjection; float4 toLight; };
cbuffer Object : register(b1) { float3 place; float scale; };
Texture2D albedo : register(t0);
Texture2D glow : register(t1);
SamplerState smooth : register(s0);

struct Vertex {
  float4 position : SV_Position;
  float light : LIGHT;
  float2 uv : TEXCOORD;
};

Vertex VSMain(float3 position : POSITION, float3 normal : NORMAL, float2 uv : TEXCOORD) {
  Vertex vertex;
  vertex.position = mul(viewProjection, float4(position * scale + place, 1));
  vertex.light = saturate(dot(normal, toLight.xyz));
  vertex.uv = uv;
  return vertex;
}

float4 PSMain(Vertex vertex) : SV_Target {
  return albedo.Sample(smooth, vertex.uv) * vertex.light + glow.Sample(smooth, vertex.uv);
}
