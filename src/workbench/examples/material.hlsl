cbuffer Frame : register(b0) { float4x4 viewProjection; };
cbuffer Object : register(b1) { float3 place; float size; };
Texture2D albedo : register(t0);
Texture2D glow : register(t1);
SamplerState smooth : register(s0);

struct Vertex
{
    float4 position : SV_Position;
    float2 uv : TEXCOORD;
};

Vertex VSMain(float3 position : POSITION, float2 uv : TEXCOORD)
{
    Vertex vertex;
    float4 world = float4(position * size + place, 1);
    vertex.position = mul(viewProjection, world);
    vertex.uv = uv;
    return vertex;
}

float4 PSMain(Vertex vertex) : SV_Target
{
    return albedo.Sample(smooth, vertex.uv)
        + glow.Sample(smooth, vertex.uv);
}
