// Both stages have a t0. Each sees a different one.
StructuredBuffer<float4> corners : register(t0);
Texture2D grass : register(t0, space1);
Texture2D rock : register(t5, space1);
Texture2D shade : register(t0);
SamplerState smooth : register(s0);

float4 VSMain(uint id : SV_VertexID) : SV_Position
{
    return corners[id];
}

float4 PSMain(float4 position : SV_Position) : SV_Target
{
    float2 uv = position.xy / 256;
    float4 ground = grass.Sample(smooth, uv) + rock.Sample(smooth, uv);
    return ground * shade.Sample(smooth, uv);
}
