cbuffer Object : register(b0) { float4x4 world; float4x4 camera; };
Texture2D albedo : register(t0);
SamplerState nearest : register(s0);

struct Vertex { float4 position : SV_Position; float3 normal : NORMAL; float2 uv : TEXCOORD; };

Vertex VSMain(float4 position : POSITION, float3 normal : NORMAL, float2 uv : TEXCOORD)
{
    Vertex v = { mul(mul(position, world), camera), mul(normal, (float3x3)world), uv };
    return v;
}

// The light is at the camera.
float4 PSMain(Vertex v) : SV_Target { return albedo.Sample(nearest, v.uv) * saturate(-v.normal.z); }
