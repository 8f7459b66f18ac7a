// A column for each of +X, -X, +Y, -Y, +Z and -Z, and a row for each of the levels 0, 0.5 and 1.
TextureCube sky : register(t0);
SamplerState trilinear : register(s0);

void VSMain(uint id : SV_VertexID, out float2 uv : TEXCOORD, out float4 position : SV_Position)
{
    uv = float2(id & 1, id >> 1) * 2;
    position = float4(uv * float2(2, -2) + float2(-1, 1), 0, 1);
}

float4 PSMain(float2 uv : TEXCOORD) : SV_Target
{
    uint face = uv.x * 6;
    float3 direction = 0;
    direction[face / 2] = face % 2 ? -1 : 1;
    return sky.SampleLevel(trilinear, direction, floor(uv.y * 3) / 2);
}
