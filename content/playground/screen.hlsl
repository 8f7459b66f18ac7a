// One triangle that covers the whole target.
void VSMain(uint id : SV_VertexID,
            out float4 position : SV_Position,
            out float2 uv : TEXCOORD)
{
    uv = 2.0 * float2(id & 1, id >> 1);
    position = float4(2.0 * uv.x - 1.0, 1.0 - 2.0 * uv.y, 0.0, 1.0);
}
