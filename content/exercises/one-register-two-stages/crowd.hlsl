// The vertex shader's inputs.
cbuffer Camera : register(b0) { float4x4 viewProjection; };
StructuredBuffer<float4> places : register(t0);

// The pixel shader's inputs.
cbuffer Team : register(b0) { float3 colour; };
Texture2D cloth : register(t0);
Texture2D badge : register(t2, space1);
Texture2D shadows : register(t1);
SamplerState smooth : register(s0);

struct Vertex {
  float4 position : SV_Position;
  float2 uv : TEXCOORD;
};

Vertex VSMain(uint corner : SV_VertexID, uint person : SV_InstanceID) {
  Vertex vertex;
  vertex.uv = float2(corner >> 1, corner & 1);
  vertex.position = mul(viewProjection, places[person] + float4(vertex.uv, 0, 0));
  return vertex;
}

float4 PSMain(Vertex vertex) : SV_Target {
  float4 shirt = cloth.Sample(smooth, vertex.uv) * float4(colour, 1);
  return (shirt + badge.Sample(smooth, vertex.uv)) * shadows.Sample(smooth, vertex.uv);
}
